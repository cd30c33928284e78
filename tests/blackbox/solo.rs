use serde_json::json;
use weighroom_tests::{Server, assert_has, next_move, seat_key};

#[tokio::test]
async fn a_hello_gets_welcome_then_room_then_run() {
    let server = Server::start();
    let room = server.create(json!({"mode": "solo", "unknown": 1})).await;
    let mut player = room.hello(json!({"seat_key": seat_key(1), "unknown": []})).await;
    assert_has!(player.read().await.unwrap(), {"type": "welcome", "player": 1, "host": false});
    assert_has!(player.read().await.unwrap(),
        {"type": "room", "code": room.code, "mode": "solo", "phase": "playing"});
    assert_has!(player.read().await.unwrap(), {
        "type": "run", "player": 1, "step": 0, "status": "weighing", "round": 1, "score": 0,
        "candidates": 24, "weighings": [], "wrong_guesses": [], "last_round": null,
        "plan_row": {"left": [1, 2, 3, 4], "right": [5, 6, 7, 8]}
    });
}

#[tokio::test]
async fn load_plan_and_the_well_known_answers_make_1000() {
    let server = Server::start();
    let (room, mut player) = server.solo().await;
    let (_, plan) = server.get(&room.path("/plan/1")).await;
    for (coin, kind) in [(1, "heavy"), (6, "light"), (12, "heavy"), (8, "light"), (10, "heavy")] {
        for index in 0..3 {
            let mut row = player.newest("run")["plan_row"].clone();
            assert_eq!(row, plan["rows"][index]);
            row["type"] = json!("weigh");
            player.play(row).await;
        }
        assert_has!(player.newest("run"), {"status": "answering", "candidates": 1, "plan_row": null});
        let run = player.play(json!({"type": "guess", "coins": [coin], "kind": kind})).await;
        assert_has!(run["last_round"], {"guess": {"coins": [coin], "kind": kind}, "proved": true});
    }
    assert_has!(player.newest("run"), {"status": "complete", "score": 1000, "round": 5, "step": 20});
}

#[tokio::test]
async fn new_coins_shuffles_a_classic_room() {
    let server = Server::start();
    let (_, mut player) = server.solo().await;
    let run = player.play(json!({"type": "restart", "deal": "shuffled"})).await;
    assert_has!(run, {"deal": "shuffled", "step": 1});
    assert_has!(player.advance(20).await, {"score": 1000});
}

#[tokio::test]
async fn a_double_click_counts_once_and_a_reload_resumes_the_seat() {
    let server = Server::start();
    let (room, mut player) = server.solo().await;
    let weigh = next_move(player.newest("run"));
    player.send(weigh.clone()).await;
    player.send(weigh).await;
    let run = player.answer().await.unwrap();
    assert_has!(player.answer().await.unwrap(), {"code": "stale"});
    drop(player);
    assert_eq!(room.player(1).await.next("run").await, run);
}

#[tokio::test]
async fn moves_sent_at_once_get_one_answer_each_in_order() {
    let server = Server::start();
    let (_, mut player) = server.solo().await;
    for step in 0..20 {
        player.send(json!({"type": "restart", "step": step})).await;
        player.send(json!({"type": "dance"})).await;
    }
    let answers = player.drain().await;
    assert_eq!(answers.len(), 40);
    for (step, pair) in (1..).zip(answers.chunks(2)) {
        assert_has!(pair[0], {"type": "run", "step": step});
        assert_has!(pair[1], {"code": "unknown_type"});
    }
}

#[tokio::test]
async fn a_seats_other_socket_follows_along() {
    let server = Server::start();
    let (room, mut player) = server.solo().await;
    let mut other_tab = room.player(1).await;
    let run = player.advance(2).await;
    assert_eq!(other_tab.until("run", |run| run["step"] == 2).await, run);
}

#[tokio::test]
async fn a_code_is_found_however_it_is_typed() {
    let server = Server::start();
    let room = server.create(json!({"mode": "solo"})).await;
    let (front, back) = room.code.split_at(3);
    for typed in [room.code.to_lowercase(), format!("{front}-{back}"), format!("{front}%20{back}")]
    {
        let (status, found) = server.get(&format!("/api/rooms/{typed}")).await;
        assert_eq!(status, 200);
        assert_has!(found, {"code": room.code, "mode": "solo", "phase": "playing"});
    }
}
