//! Pans, marks and who is here reach the other server, and expire when their own has gone.

use std::collections::HashMap;

use futures_util::future::join_all;
use serde_json::{Value, json};
use weighroom_tests::{Socket, assert_has, next_move};

use crate::support::{cluster, serve};

fn is_online(online: bool) -> impl Fn(&Value) -> bool {
    move |watching| watching["player"]["online"] == online
}

fn watched_by(watchers: u32) -> impl Fn(&Value) -> bool {
    move |audience| audience["watchers"] == watchers
}

#[tokio::test]
async fn pans_and_marks_reach_a_spectator_and_the_seats_other_socket() {
    let (_postgres, here, there) = cluster();
    let (room, mut player) = here.solo().await;
    let mut viewers = [room.on(&there).spectator().await, room.on(&there).player(1).await];
    let pans = |left: Value| json!({"type": "pans", "player": 1, "left": left, "right": []});
    let marks = json!({"type": "marks", "player": 1, "not_heavy": [5], "not_light": [1, 5]});
    for (kind, message) in [
        ("pans", pans(json!([1]))),
        ("pans", pans(json!([1, 2]))),
        ("marks", marks),
        ("pans", pans(json!([]))),
    ] {
        player.send(message.clone()).await;
        for viewer in &mut viewers {
            assert_eq!(viewer.next(kind).await, message);
        }
    }
}

#[tokio::test]
async fn pans_stay_on_their_own_side_of_a_move() {
    let (_postgres, here, there) = cluster();
    let (room, mut player) = here.solo().await;
    let mut spectator = room.on(&there).spectator().await;
    for step in 1..=12 {
        player.send(json!({"type": "pans", "left": [step], "right": []})).await;
        player.send(next_move(player.newest("run"))).await;
        player.send(json!({"type": "pans", "left": [], "right": [step]})).await;
        player.next("run").await;
        // A move clears the pans, so earlier ones must not follow it, and later ones must.
        spectator.until("run", |run| run["step"] == step).await;
        assert_has!(spectator.next("pans").await, {"left": [], "right": [step]});
    }
}

#[tokio::test]
async fn a_late_spectator_gets_the_pans_and_marks_as_they_stand() {
    let (_postgres, here, there) = cluster();
    let (room, mut player) = here.solo().await;
    player.advance(1).await;
    player.send(json!({"type": "pans", "left": [9], "right": []})).await;
    player.send(json!({"type": "marks", "not_heavy": [5], "not_light": []})).await;
    player.drain().await;

    let mut spectator = room.on(&there).spectator().await;
    spectator.until("pans", |pans| pans["left"] == json!([9])).await;
    spectator.until("marks", |marks| marks["not_heavy"] == json!([5])).await;
    player.advance(3).await;
    let in_round_two = room.on(&there).spectator().await.drain().await;
    assert!(in_round_two.iter().all(|sent| sent["type"] != "pans" && sent["type"] != "marks"));
}

#[tokio::test]
async fn each_side_knows_when_the_other_comes_and_goes() {
    let (_postgres, here, there) = cluster();
    let (room, mut player) = here.solo().await;
    let room_there = room.on(&there);
    let (near, mut staying, leaving) =
        (room.spectator().await, room_there.spectator().await, room_there.spectator().await);
    player.until("audience", watched_by(3)).await;
    drop(leaving);
    player.until("audience", watched_by(2)).await;
    drop(near);
    player.until("audience", watched_by(1)).await;

    staying.until("watching", is_online(true)).await;
    drop(player);
    staying.until("watching", is_online(false)).await;
    let mut player = room.player(1).await;
    staying.until("watching", is_online(true)).await;
    player.until("audience", watched_by(1)).await;
}

/// Reads a host's rosters until just so many pupils are online.
async fn count_online(host: &mut Socket, tiles: &mut HashMap<Value, bool>, online: usize) {
    while tiles.values().filter(|&&online| online).count() != online {
        for tile in host.next("roster").await["tiles"].as_array().unwrap() {
            tiles.insert(tile["player"].clone(), tile["online"] == true);
        }
    }
}

#[tokio::test]
async fn a_class_with_more_to_tell_than_a_notice_holds_is_all_heard() {
    let (_postgres, here, there) = cluster();
    let class = json!({"mode": "classroom", "rounds": [{"coins": 120, "variant": "either"}]});
    let (room, ..) = here.playing(class, 0).await;
    let mut pupils = join_all((1..=400).map(|number| room.player(number))).await;
    let (odd, even): (Vec<_>, Vec<_>) = (1..=120).partition(|coin| coin % 2 == 1);
    for pupil in &mut pupils {
        pupil.send(json!({"type": "pans", "left": odd, "right": even})).await;
        pupil.send(json!({"type": "marks", "not_heavy": even, "not_light": odd})).await;
    }

    let (mut host, mut tiles) = (room.on(&there).host().await, HashMap::new());
    count_online(&mut host, &mut tiles, 400).await;
    pupils.truncate(300);
    count_online(&mut host, &mut tiles, 300).await;
    for pupil in [&pupils[0], &pupils[150], &pupils[299]] {
        let player = &pupil.newest("welcome")["player"];
        host.send(json!({"type": "watch", "player": player})).await;
        let pans = host.until("pans", |pans| pans["player"] == *player).await;
        assert_has!(pans, {"left": odd, "right": even});
        let marks = host.until("marks", |marks| marks["player"] == *player).await;
        assert_has!(marks, {"not_heavy": even, "not_light": odd});
    }
}

#[tokio::test]
async fn a_killed_servers_reports_expire_and_a_quiet_ones_do_not() {
    let (postgres, mut doomed, steady) = cluster();
    let quiet = serve(&postgres.url());
    let pans = json!({"type": "pans", "left": [9], "right": []});
    let mut scenes = Vec::new();
    for server in [&quiet, &doomed] {
        let (room, mut player) = server.solo().await;
        player.send(pans.clone()).await;
        let mut spectator = room.on(&steady).spectator().await;
        spectator.next("pans").await;
        spectator.until("watching", is_online(true)).await;
        scenes.push((room.on(&steady), player, spectator));
    }
    let (room, mut watched) = steady.solo().await;
    let _watcher = room.on(&doomed).spectator().await;
    watched.until("audience", watched_by(1)).await;

    doomed.kill();
    let (_, _, spectator) = &mut scenes[1];
    spectator.until("watching", is_online(false)).await;
    spectator.until("pans", |pans| pans["left"] == json!([])).await;
    watched.until("audience", watched_by(0)).await;
    for ((room, ..), is_there) in scenes.iter().zip([true, false]) {
        let mut late = room.spectator().await;
        late.drain().await;
        assert_has!(late.newest("watching")["player"], {"online": is_there});
        assert_eq!(late.newest("pans")["left"] == pans["left"], is_there);
    }
}
