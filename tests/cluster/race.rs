//! A race split over two servers is one race.

use futures_util::future::join_all;
use serde_json::{Value, json};
use weighroom_tests::{Room, Socket, assert_has};

use crate::support::{cluster, stored};

const MOVES: u64 = 20;

/// Plays to the end, and returns every run, by its step.
async fn play(racer: &mut Socket) -> Vec<Value> {
    let mut runs = vec![racer.next("run").await];
    for _ in 0..MOVES {
        runs.push(racer.advance(1).await);
    }
    runs
}

/// Every run of `player` that a spectator is sent.
async fn follow(spectator: &mut Socket, player: usize) -> Vec<Value> {
    let mut runs = vec![spectator.until("run", |run| run["player"] == player).await];
    while runs.last().unwrap()["step"] != MOVES {
        runs.push(spectator.next("run").await);
    }
    runs
}

async fn spectator_of(room: &Room, player: usize) -> (Socket, usize) {
    let mut spectator = room.spectator().await;
    spectator.send(json!({"type": "watch", "player": player})).await;
    spectator.drain().await;
    (spectator, player)
}

#[tokio::test]
async fn racers_and_spectators_on_both_servers_see_the_same_history() {
    let (postgres, here, there) = cluster();
    let room = here.create(json!({"mode": "race"})).await;
    let sides = [room.clone(), room.on(&there)];
    let (mut racers, mut spectators) = (Vec::new(), Vec::new());
    for number in 1..=8 {
        racers.push(sides[number % 2].player(number as u32).await);
        assert_has!(racers[number - 1].newest("welcome"), {"player": number});
        for side in &sides {
            spectators.push(spectator_of(side, number).await);
        }
    }
    let mut host = room.host().await;
    host.send(json!({"type": "start"})).await;

    let (played, watched) = tokio::join!(
        join_all(racers.iter_mut().map(play)),
        join_all(spectators.iter_mut().map(|(socket, player)| follow(socket, *player))),
    );
    for (runs, (_, player)) in watched.iter().zip(&spectators) {
        let steps: Vec<_> = runs.iter().map(|run| run["step"].as_u64().unwrap() as usize).collect();
        assert!(steps.is_sorted(), "{steps:?}");
        for (run, step) in runs.iter().zip(steps) {
            assert_eq!(*run, played[player - 1][step]);
        }
    }

    let (_, results) = here.get(&room.path("/results")).await;
    let ranking = |rows: &Value| -> Vec<_> {
        let rows = rows.as_array().unwrap().iter();
        rows.map(|row| (row["player"].clone(), row["name"].clone())).collect()
    };
    let (end, mut tops) = (host.phase("ended").await, Vec::new());
    for socket in racers.iter_mut().chain(spectators.iter_mut().map(|(socket, _)| socket)) {
        assert_eq!(socket.phase("ended").await, end);
        let standings = socket.until("standings", |standings| standings["progress"][5] == 8).await;
        assert_eq!(ranking(&standings["top"]), ranking(&results["rows"]));
        let times = standings["top"].as_array().unwrap().iter().map(|row| row["best_ms"].clone());
        tops.push(times.collect::<Vec<_>>());
    }
    assert!(tops.iter().all(|times| *times == tops[0]), "{tops:?}");

    let replays = (1..=8).map(|player| format!("/replay/1/{player}"));
    for path in replays.chain(["".into(), "/results".into(), "/insight".into()]) {
        let path = room.path(&path);
        let answer = here.get_as(&room.host_key, &path).await;
        assert_eq!(answer.0, 200, "{path}");
        assert_eq!(there.get_as(&room.host_key, &path).await, answer);
    }
    let counts = ["began", "moved", "ended"].map(|kind| stored(&postgres, &room, kind));
    assert_eq!(counts, [1, 8 * MOVES, 1]);
}
