use serde_json::{Value, json};
use weighroom_tests::{Server, Socket, assert_has};

/// Wins a round by Load plan, and the answer that the analysis says the log proves.
async fn win_round(server: &Server, player: &mut Socket) -> Value {
    let mut run = player.newest("run").clone();
    while run["status"] == "weighing" {
        let row = &run["plan_row"];
        run =
            player.play(json!({"type": "weigh", "left": row["left"], "right": row["right"]})).await;
    }
    let position = json!({"puzzle": run["puzzle"], "weighings": run["weighings"]});
    let answer = server.post("/api/analysis", position).await.1["answer"].clone();
    player.play(json!({"type": "guess", "coins": answer["coins"], "kind": answer["kind"]})).await
}

#[tokio::test]
async fn load_plan_proves_every_variant_in_every_kind_of_room_under_either_deal() {
    let rounds = json!([
        {"coins": 120, "variant": "either"},
        {"coins": 120, "variant": "light"},
        {"coins": 2, "variant": "heavy", "weighings": 3},
        {"coins": 10, "variant": "heavy", "fakes": 2},
        {"coins": 7, "variant": "light", "fakes": 3},
        {"coins": 7, "variant": "majority"},
    ]);
    let server = Server::start();
    for (mode, deal) in [("solo", "adversary"), ("race", "shuffled"), ("classroom", "adversary")] {
        let room = server
            .create(json!({"mode": mode, "deal": deal, "plan": true, "rounds": rounds}))
            .await;
        let mut player = room.player(1).await;
        let mut host = room.host().await;
        if mode != "solo" {
            host.send(json!({"type": "start"})).await;
        }
        player.next("run").await;
        for _ in 0..6 {
            assert_has!(win_round(&server, &mut player).await["last_round"], {"proved": true});
        }
        assert_has!(player.newest("run"), {"status": "complete", "score": 1200});
    }
}

#[tokio::test]
async fn the_insight_is_the_hosts_until_it_is_put_on_the_projector() {
    let server = Server::start();
    let (room, mut host, mut pupils) =
        server.playing(json!({"mode": "classroom", "hints": true}), 1).await;
    pupils[0].send(json!({"type": "hint", "step": 0, "level": "best"})).await;
    assert_has!(pupils[0].next("hint").await["best"]["split"], {"left": 8, "balanced": 8, "right": 8});
    pupils[0]
        .play(json!({"type": "weigh", "left": [1, 2, 3, 4, 5, 6], "right": [7, 8, 9, 10, 11, 12]}))
        .await;

    let path = room.path("/insight");
    assert_eq!(server.get(&path).await.0, 403);
    assert_has!(server.get_as(&room.host_key, &path).await.1["pupils"][0], {"player": 1});
    host.send(json!({"type": "configure", "insight": true})).await;
    host.until("room", |room| room["settings"]["insight"] == true).await;
    let (_, public) = server.get(&path).await;
    assert_has!(public, {"pupils": []});
    assert_has!(public["rounds"][0]["openings"][0], {"per_pan": 6, "tries": 1});

    let row = &crate::classroom::csv(&server, &room).await[0];
    let cells = ["hints", "round_1_opening", "round_1_sure_win_lost_at"].map(|column| &row[column]);
    assert_eq!(cells, ["1", "6 v 6", "1"]);
    assert!(row["commonest_mistake"].starts_with("halving"));
}
