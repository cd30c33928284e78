//! A notice is only a hint: without it, a server still ends up with what the journal has.

use reqwest::Method;
use serde_json::json;
use weighroom_tests::{Postgres, Server, assert_has, eventually, next_move, seat_key};

use crate::support::{Fault, Proxy, cluster, order, serve};

/// A database, a server, and another that hears no notices.
fn cluster_with_a_deaf_server() -> (Postgres, Proxy, Server, Server) {
    let postgres = Postgres::start();
    let proxy = Proxy::to(&postgres);
    proxy.set(Fault::LostNotices);
    let (hearing, deaf) = (serve(&postgres.url()), serve(proxy.url()));
    (postgres, proxy, hearing, deaf)
}

#[tokio::test]
async fn a_spectator_sees_moves_and_a_deletion_whose_notices_were_lost() {
    let (_postgres, proxy, hearing, deaf) = cluster_with_a_deaf_server();
    let (room, mut player) = hearing.solo().await;
    let mut spectator = room.on(&deaf).spectator().await;
    let run = player.advance(5).await;
    spectator.until("run", |seen| *seen == run).await;

    let reply = hearing.request(Method::DELETE, &room.path("")).bearer_auth(&room.host_key).send();
    assert_eq!(reply.await.unwrap().status(), 204);
    assert_has!(spectator.next("error").await, {"code": "no_such_room"});
    eventually(async || proxy.losses() > 0).await;
}

#[tokio::test]
async fn a_killed_listener_comes_back_and_nothing_is_missed() {
    let (postgres, here, there) = cluster();
    let (room, mut player) = here.solo().await;
    let mut spectator = room.on(&there).spectator().await;
    let listeners = "FROM pg_stat_activity WHERE application_name = 'weighroom listener'";
    for coin in 1..=2 {
        eventually(async || postgres.sql(&format!("SELECT count(*) {listeners}")) == "2").await;
        postgres.sql(&format!("SELECT pg_terminate_backend(pid, 60000) {listeners}"));
        let run = player.advance(3).await;
        spectator.until("run", |seen| *seen == run).await;
        // Pans are in no journal, so only a listener can have heard of them.
        player.send(json!({"type": "pans", "left": [coin], "right": []})).await;
        spectator.until("pans", |pans| pans["left"] == json!([coin])).await;
    }
}

// In the next three, each change is tried straight away and several times over,
// so that the catching up that is done every few seconds can't pass for the real thing.

#[tokio::test]
async fn a_welcome_and_a_look_are_never_behind() {
    let (_postgres, _proxy, hearing, deaf) = cluster_with_a_deaf_server();
    let (room, mut player) = hearing.solo().await;
    let _keeps_it_in_memory = room.on(&deaf).spectator().await;
    for _ in 0..3 {
        let run = player.advance(1).await;
        assert_eq!(room.on(&deaf).player(1).await.next("run").await, run);
        let run = player.advance(1).await;
        assert_eq!(room.on(&deaf).spectator().await.next("run").await, run);
        player.advance(2).await;
        let results = room.path("/results");
        assert_eq!(deaf.get(&results).await, hearing.get(&results).await);
    }

    let reply = hearing.request(Method::DELETE, &room.path("")).bearer_auth(&room.host_key).send();
    assert_eq!(reply.await.unwrap().status(), 204);
    assert_eq!(deaf.get(&room.path("")).await.0, 404);
}

#[tokio::test]
async fn a_hello_is_judged_by_the_room_as_it_now_is() {
    let (_postgres, _proxy, hearing, deaf) = cluster_with_a_deaf_server();
    let room = hearing.create(json!({"mode": "classroom"})).await;
    let (mut host, far) = (room.host().await, room.on(&deaf));
    let _keeps_it_in_memory = far.spectator().await;
    let refusal = async |key| {
        let mut socket = far.hello(json!({"seat_key": seat_key(key)})).await;
        socket.read().await.unwrap()["code"].clone()
    };
    for number in 1..=3 {
        order(&mut host, json!({"type": "configure", "locked": true})).await;
        assert_eq!(refusal(number).await, "room_locked");
        order(&mut host, json!({"type": "configure", "locked": false})).await;
        far.player(number).await;

        host.send(json!({"type": "handover", "player": number})).await;
        let code = host.next("handover").await["code"].clone();
        far.enter(json!({"seat_key": seat_key(number + 100), "handover": code})).await;
        order(&mut host, json!({"type": "kick", "player": number})).await;
        assert_eq!(refusal(number + 100).await, "removed");
    }
}

#[tokio::test]
async fn a_message_is_not_refused_for_what_is_no_longer_so() {
    let (_postgres, _proxy, hearing, deaf) = cluster_with_a_deaf_server();
    let (room, mut host, mut near) = hearing.playing(json!({"mode": "classroom"}), 1).await;
    let (mut far, mut far_host) = (room.on(&deaf).player(1).await, room.on(&deaf).host().await);
    for number in 2..=4 {
        let step = far.newest("run")["step"].clone();
        near[0].until("run", |run| step.is_null() || run["step"] == step).await;
        let run = near[0].advance(1).await;
        order(&mut far, next_move(&run)).await;
        assert_has!(far.newest("run"), {"step": run["step"].as_u64().unwrap() + 1});

        order(&mut host, json!({"type": "pause"})).await;
        assert_eq!(far.refused(next_move(far.newest("run"))).await, "wrong_phase");
        order(&mut host, json!({"type": "resume"})).await;
        far.advance(1).await;

        room.player(number).await;
        order(&mut far_host, json!({"type": "watch", "player": number})).await;
        assert_has!(far_host.newest("run"), {"player": number});
    }
}
