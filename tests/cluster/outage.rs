//! While the database is away moves are refused, and when it is back play resumes by itself.

use serde_json::json;
use weighroom_tests::{Postgres, Server, assert_has, eventually, next_move, seat_key};

use crate::support::{Fault, Proxy, cluster, serve, stored};

async fn healthy(server: &Server) {
    eventually(async || server.get("/healthz").await.0 == 200).await;
}

#[tokio::test]
async fn a_stopped_database_refuses_moves_and_the_same_sockets_play_on_afterwards() {
    let (mut postgres, here, there) = cluster();
    let (room, mut player) = here.solo().await;
    let mut spectator = room.on(&there).spectator().await;
    let not_in_memory = here.create(json!({"mode": "solo"})).await;
    let before = player.advance(2).await;

    postgres.stop();
    for server in [&here, &there] {
        assert_eq!(server.get("/healthz").await.0, 503);
    }
    assert_has!(player.play(next_move(&before)).await, {"code": "not_saved"});
    assert_eq!(here.post("/api/rooms", json!({"mode": "solo"})).await.0, 503);
    // The other server may have moved on, so not even a room in memory can be vouched for.
    for room in [&room, &not_in_memory] {
        let mut socket = room.hello(json!({"seat_key": seat_key(1)})).await;
        assert_has!(socket.read().await.unwrap(), {"code": "unavailable"});
        assert_eq!(socket.closed().await, Some(4000));
        assert_eq!(here.get(&room.path("")).await.0, 503);
    }

    postgres.start_again();
    healthy(&here).await;
    let run = player.advance(18).await;
    assert_has!(run, {"score": 1000, "step": 20});
    spectator.until("run", |seen| *seen == run).await;
    player.send(json!({"type": "restart", "step": 20})).await;
    player.send(json!({"type": "pans", "left": [1], "right": []})).await;
    assert_has!(spectator.next("pans").await, {"left": [1]});
}

#[tokio::test]
async fn a_database_that_turns_read_only_is_as_good_as_away() {
    let postgres = Postgres::start();
    let server = serve(&postgres.url());
    let (room, mut player) = server.solo().await;
    postgres.set("default_transaction_read_only", "on");
    assert_eq!(server.get("/healthz").await.0, 503);
    assert_has!(player.play(next_move(player.newest("run"))).await, {"code": "not_saved"});
    postgres.set("default_transaction_read_only", "off");
    assert_eq!(server.get("/healthz").await.0, 200);
    assert_has!(player.advance(1).await, {"step": 1});
    assert_eq!(stored(&postgres, &room, "moved"), 1);
}

#[tokio::test]
async fn a_database_that_goes_silent_leaves_nobody_waiting_for_ever() {
    let postgres = Postgres::start();
    let proxy = Proxy::to(&postgres);
    let server = serve(proxy.url());
    let (room, mut player) = server.solo().await;
    let before = player.advance(2).await;

    proxy.set(Fault::Silence);
    player.send(next_move(&before)).await;
    let (answer, (health, _)) = tokio::join!(player.answer(), server.get("/healthz"));
    assert_eq!(health, 503);

    // Whatever the server sent to the database now arrives, long after it gave up.
    proxy.set(Fault::None);
    healthy(&server).await;
    let mut player = room.player(1).await;
    let run = player.next("run").await;
    if let Some(refusal) = answer {
        assert_has!(refusal, {"code": "not_saved"});
        assert_eq!(run, before);
    }
    player.send(next_move(&before)).await;
    player.drain().await;
    assert_has!(player.newest("run"), {"step": 3});
    assert_eq!(stored(&postgres, &room, "moved"), 3);
}
