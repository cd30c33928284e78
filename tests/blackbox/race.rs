use futures_util::future::join_all;
use serde_json::json;
use weighroom_tests::{Server, assert_has, seat_key};

#[tokio::test]
async fn eight_race_to_the_end_and_play_again() {
    let server = Server::start();
    let room = server.create(json!({"mode": "race"})).await;
    let both_keys = json!({"seat_key": seat_key(1), "host_key": room.host_key, "name": "Pupil 1"});
    let mut racers = vec![room.enter(both_keys).await];
    assert_has!(racers[0].newest("welcome"), {"player": 1, "host": true});
    racers.extend(room.players(2..=8).await);
    let mut spectator = room.spectator().await;
    let lobby = spectator.until("lobby", |lobby| lobby["players"] == 8).await;
    assert_eq!(lobby["latest"][7], json!({"player": 8, "name": "Pupil 8", "online": true}));

    racers[0].send(json!({"type": "start"})).await;
    join_all(racers.iter_mut().map(|racer| racer.advance(19))).await;
    assert_has!(racers[7].advance(1).await, {"status": "complete", "deal": "shuffled"});
    racers[7].send(json!({"type": "watch", "player": 3})).await;
    assert_has!(racers[7].next("run").await, {"player": 3, "step": 19});
    assert_eq!(racers[6].refused(json!({"type": "watch", "player": 3})).await, "not_offered");
    spectator.until("watching", |watching| watching["player"]["player"] != 8).await;
    for racer in racers[..7].iter_mut().rev() {
        racer.advance(1).await;
    }

    spectator.phase("ended").await;
    let standings = spectator.until("standings", |standings| standings["progress"][5] == 8).await;
    let order: Vec<_> =
        standings["top"].as_array().unwrap().iter().map(|row| &row["player"]).collect();
    assert_eq!(order, [8, 7, 6, 5, 4, 3, 2, 1]);
    racers[5]
        .until("place", |place| place["place"]["best"] == 1000 && place["place"]["rank"] == 3)
        .await;
    let (_, first_game) = server.get(&room.path("/results")).await;

    racers[0].send(json!({"type": "rematch"})).await;
    racers[0].send(json!({"type": "start"})).await;
    racers[7].phase("countdown").await;
    assert_has!(racers[7].next("run").await, {"player": 8, "step": 21, "score": 0});
    assert_has!(server.get(&room.path("/results?game=1")).await.1, {"games": 2, "rows": first_game["rows"]});
    assert_eq!(server.get(&room.path("/results?game=3")).await.0, 404);
}

#[tokio::test]
async fn a_spectator_follows_the_leader_or_picks_a_board() {
    let server = Server::start();
    let (room, _host, mut racers) = server.playing(json!({"mode": "race"}), 2).await;
    let mut spectator = room.spectator().await;
    assert_has!(spectator.next("run").await, {"player": 1});
    racers[1].advance(4).await;
    spectator.until("run", |run| run["player"] == 2 && run["score"] == 200).await;
    spectator.send(json!({"type": "watch", "player": 1})).await;
    assert_has!(spectator.next("run").await, {"player": 1, "step": 0});
    racers[0].advance(1).await;
    assert_has!(spectator.next("run").await, {"player": 1, "step": 1});
    drop(racers);
    spectator.until("standings", |standings| standings["top"][0]["online"] == false).await;
}

#[tokio::test]
async fn seats_runs_standings_and_replays_are_the_same_after_a_crash() {
    let mut server = Server::start();
    let (room, _host, mut racers) = server.playing(json!({"mode": "race"}), 4).await;
    let mut runs = Vec::new();
    for (racer, moves) in racers.iter_mut().zip([5, 14, 0, 9]) {
        runs.push(racer.advance(moves).await);
    }
    let (results, replay) = (room.path("/results"), room.path("/replay/1/2"));
    let before = (server.get(&results).await, server.get(&replay).await);
    assert_has!(before.1.1, {"name": "Pupil 2", "total": 15});
    assert_has!(before.1.1["frames"][14]["run"], {"step": 14, "weighings": runs[1]["weighings"]});

    server.restart();
    assert_eq!((server.get(&results).await, server.get(&replay).await), before);
    for (mut racer, run) in room.players(1..=4).await.into_iter().zip(runs) {
        assert_eq!(racer.next("run").await, run);
        racer.advance(1).await;
    }
}

#[tokio::test]
async fn the_time_limit_ends_the_room_with_nobody_lifting_a_finger() {
    let server = Server::start();
    let (_, mut host, _racers) =
        server.playing(json!({"mode": "race", "time_limit_s": 1}), 1).await;
    assert_has!(host.phase("ended").await["clock"], {"elapsed_ms": 1000});
}
