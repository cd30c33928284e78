//! Readers that stall or vanish, and what the metrics say of them.

use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;
use weighroom_tests::{Server, assert_has, eventually};

const FAST: [&str; 4] = ["--metrics", "127.0.0.1:0", "--max-message-rate", "100000"];

#[tokio::test]
async fn a_stalled_spectator_holds_nobody_up_and_skips_to_the_newest() {
    let server = Server::with_flags(&FAST);
    let (room, mut player) = server.solo().await;
    let mut stalled = room.spectator().await;
    for _ in 0..200 {
        if server.metric("skipped_states_total").await > 0.0 {
            break;
        }
        player.advance(100).await;
    }
    let last = player.advance(100).await;
    let mut received = 1;
    while stalled.next("run").await != last {
        received += 1;
    }
    assert!(received + 99 < last["step"].as_u64().unwrap());
}

#[tokio::test]
async fn a_socket_that_asks_but_never_reads_is_closed() {
    let server = Server::with_flags(&FAST);
    let (room, mut player) = server.solo().await;
    let questions = [Message::text(r#"{"type":"dance"}"#), Message::Ping(vec![0; 125].into())];
    for (closed, question) in (1..).zip(questions) {
        let deaf = tokio::sync::Mutex::new(room.spectator().await);
        // The system can buffer many megabytes of answers, so no fixed number is sure to be enough.
        eventually(async || {
            for _ in 0..1000 {
                deaf.lock().await.stream.send(question.clone()).await.ok();
            }
            server.metric("slow_readers_total").await == f64::from(closed)
        })
        .await;
    }
    assert_has!(player.advance(20).await, {"score": 1000});
}

#[tokio::test]
async fn pings_find_a_dead_socket_and_keep_a_quiet_one() {
    let server = Server::with_flags(&["--ping-seconds", "2"]);
    let (room, mut quiet) = server.solo().await;
    // It is never read, so it never answers a ping.
    let _dead = room.spectator().await;
    quiet.until("audience", |audience| audience["watchers"] == 1).await;
    quiet.until("audience", |audience| audience["watchers"] == 0).await;
    quiet.advance(1).await;
}

#[tokio::test]
async fn metrics_are_on_their_own_listener_and_count_what_happened() {
    let server = Server::with_flags(&FAST);
    let (_, mut player) = server.solo().await;
    player.advance(3).await;
    player.refused(json!({"type": "restart", "step": 0})).await;
    for (name, value) in [
        ("rooms", 1.0),
        ("sockets", 1.0),
        ("moves_total", 3.0),
        (r#"refusals_total{code="stale"}"#, 1.0),
        ("commit_seconds_count", 5.0),
    ] {
        assert_eq!(server.metric(name).await, value, "{name}");
    }
    assert_eq!(server.get("/metrics").await.0, 404);
}
