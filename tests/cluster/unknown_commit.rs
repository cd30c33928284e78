//! A commit whose result is unknown is never reported as refused.

use serde_json::{Value, json};
use weighroom_tests::{Postgres, Room, Socket, assert_has, eventually, next_move, seat_key};

use crate::support::{Fault, Proxy, serve, stored};

/// The move from `before` was stored: its socket is told only to try again, and then finds it.
async fn assert_told_to_look_again(room: &Room, mut player: Socket, before: &Value) -> Socket {
    assert_eq!(player.answer().await, None);
    assert_eq!(player.closed().await, Some(4000));
    let mut player = room.player(1).await;
    assert_has!(player.next("run").await, {"step": before["step"].as_u64().unwrap() + 1});
    assert_has!(player.play(next_move(before)).await, {"code": "stale"});
    player
}

#[tokio::test]
async fn a_move_whose_reply_is_cut_off_or_never_comes() {
    let postgres = Postgres::start();
    let proxy = Proxy::to(&postgres);
    let server = serve(proxy.url());
    let (room, mut player) = server.solo().await;
    for fault in [Fault::CutReply("moved"), Fault::LostReply("moved")] {
        let before = player.advance(1).await;
        proxy.set(fault);
        player.send(next_move(&before)).await;
        player = assert_told_to_look_again(&room, player, &before).await;
    }
    assert_eq!((proxy.losses(), stored(&postgres, &room, "moved")), (2, 4));
}

#[tokio::test]
async fn a_hello_whose_reply_is_cut_off_takes_one_seat() {
    let postgres = Postgres::start();
    let proxy = Proxy::to(&postgres);
    let server = serve(proxy.url());
    let room = server.create(json!({"mode": "race"})).await;
    proxy.set(Fault::CutReply("joined"));
    let mut racer = room.hello(json!({"seat_key": seat_key(1), "name": "Ada"})).await;
    assert_has!(racer.next("welcome").await, {"player": 1});
    assert_eq!((proxy.losses(), stored(&postgres, &room, "joined")), (1, 1));
}

#[tokio::test]
async fn a_move_whose_connection_is_ended_while_it_waits_for_a_standby() {
    let postgres = Postgres::start();
    postgres.set("synchronous_commit", "local");
    postgres.set("synchronous_standby_names", "absent");
    // The checkpointer is what makes that known.
    postgres.sql("CHECKPOINT");
    let server = serve(&postgres.url());
    let (room, mut player) = server.solo().await;
    let before = player.advance(1).await;
    let end_waiters = "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
                       WHERE wait_event = 'SyncRep'";

    postgres.set("synchronous_commit", "on");
    player.send(next_move(&before)).await;
    eventually(async || {
        postgres.sql(end_waiters);
        stored(&postgres, &room, "moved") == 2
    })
    .await;
    postgres.set("synchronous_commit", "local");
    assert_told_to_look_again(&room, player, &before).await;
}
