use futures_util::SinkExt;
use reqwest::Method;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use weighroom_tests::{Room, Server, Socket, assert_has, seat_key};

fn weigh(step: u64, left: &[i64], right: &[i64]) -> Message {
    Message::text(json!({"type": "weigh", "step": step, "left": left, "right": right}).to_string())
}

fn guess(step: u64, coins: &[i64], kind: &str) -> Message {
    Message::text(json!({"type": "guess", "step": step, "coins": coins, "kind": kind}).to_string())
}

async fn assert_refused(room: &Room, player: &mut Socket, cases: Vec<(Message, &str)>) {
    let before = player.newest("run").clone();
    for (message, code) in cases {
        player.stream.send(message.clone()).await.unwrap();
        let error = player.answer().await.unwrap();
        assert_eq!(error["code"], code, "{message}");
        assert!(error["message"].as_str().unwrap().ends_with('.'), "{error}");
    }
    assert_eq!(room.player(1).await.next("run").await, before);
}

#[tokio::test]
async fn each_bad_message_gets_its_code_and_changes_nothing() {
    let server = Server::start();
    let (room, mut player) = server.solo().await;
    let while_weighing = vec![
        (weigh(0, &[1, 2], &[3]), "unequal_pans"),
        (weigh(0, &[], &[]), "empty_pan"),
        (weigh(0, &[1, 2], &[2, 3]), "overlapping_pans"),
        (weigh(0, &[1, 1], &[2, 3]), "repeated_coin"),
        (weigh(0, &[0], &[1]), "no_such_coin"),
        (weigh(0, &[13], &[1]), "no_such_coin"),
        (weigh(0, &[257], &[-1]), "no_such_coin"),
        (weigh(7, &[1], &[2]), "stale"),
        (guess(0, &[1], "heavy"), "guess_too_early"),
        (Message::text(r#"{"type":"pans","left":[13],"right":[]}"#), "no_such_coin"),
        (Message::text(r#"{"type":"weigh","#), "bad_json"),
        (Message::text(r#"["restart",0,null]"#), "bad_json"),
        (Message::text(r#"{"type":"weigh","step":"0"}"#), "bad_message"),
        (Message::text(r#"{"type":"dance"}"#), "unknown_type"),
        (Message::text(r#"{"type":"hello"}"#), "already_greeted"),
        (Message::binary(vec![1, 2, 3]), "binary_frame"),
    ];
    assert_refused(&room, &mut player, while_weighing).await;

    player.advance(3).await;
    player.play(json!({"type": "guess", "coins": [2], "kind": "heavy"})).await;
    let while_answering = vec![
        (weigh(4, &[1], &[2]), "no_weighings_left"),
        (guess(4, &[1, 2], "heavy"), "bad_guess"),
        (guess(4, &[1], "standard"), "bad_guess"),
        (guess(4, &[13], "heavy"), "no_such_coin"),
        (guess(4, &[2], "heavy"), "repeated_guess"),
    ];
    assert_refused(&room, &mut player, while_answering).await;

    let run = player.play(json!({"type": "guess", "coins": [3], "kind": "heavy"})).await;
    assert_has!(run, {"status": "deadlocked"});
    let frozen = vec![(weigh(5, &[1], &[2]), "run_over"), (guess(5, &[1], "heavy"), "run_over")];
    assert_refused(&room, &mut player, frozen).await;
    assert_has!(player.play(json!({"type": "restart"})).await, {"status": "weighing", "step": 6});
}

#[tokio::test]
async fn a_refused_hello_gets_its_error_and_then_a_final_close() {
    let server = Server::start();
    let (room, _player) = server.solo().await;
    let unknown = Room { code: "BBBBBB".into(), ..room.clone() };
    let cases: [(&Room, Value, &str); 4] = [
        (&unknown, json!({}), "no_such_room"),
        (&room, json!({"host_key": "wrong"}), "wrong_host_key"),
        (&room, json!({"seat_key": "short"}), "bad_seat_key"),
        (&room, json!({"seat_key": seat_key(2)}), "room_full"),
    ];
    for (room, hello, code) in cases {
        let mut socket = room.hello(hello).await;
        assert_has!(socket.read().await.unwrap(), {"type": "error", "code": code});
        assert_eq!(socket.closed().await, Some(4500));
    }
}

#[tokio::test]
async fn a_message_before_hello_is_refused_and_hello_still_works() {
    let server = Server::start();
    let room = server.create(json!({"mode": "solo"})).await;
    let mut socket = Socket::open(room.socket_url()).await.unwrap();
    assert_eq!(socket.refused(json!({"type": "restart", "step": 0})).await, "hello_first");
    socket.send(json!({"type": "hello"})).await;
    assert_has!(socket.next("welcome").await, {"player": null});
}

#[tokio::test]
async fn every_http_error_has_a_code_and_a_message() {
    let server = Server::start();
    let cases = [
        (Method::GET, "/api/rooms/BBBBBB", "", 404, "no_such_room"),
        (Method::GET, "/api/rooms/%FF", "", 404, "not_found"),
        (Method::GET, "/api/rooms/BBBBBB/socket", "", 400, "bad_message"),
        (Method::GET, "/api/nothing", "", 404, "not_found"),
        (Method::GET, "/api/qr.svg", "", 400, "bad_message"),
        (Method::PUT, "/api/rooms", "", 405, "bad_message"),
        (Method::POST, "/api/rooms", "{", 400, "bad_json"),
        (Method::POST, "/api/rooms", r#"{"mode":"duel"}"#, 400, "bad_message"),
    ];
    for (method, path, body, status, code) in cases {
        let response = server.request(method, path).body(body).send().await.unwrap();
        assert_eq!(response.status(), status, "{path}");
        let error: Value = response.json().await.unwrap();
        assert_has!(error, {"code": code});
        assert!(error["message"].is_string());
    }
}
