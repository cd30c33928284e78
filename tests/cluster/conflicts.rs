//! Two servers write to one room at once, and no player can tell.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::{Value, json};
use weighroom_tests::{PATIENCE, Postgres, Server, Socket, next_move, seat_key};

use crate::support::{Fault, Proxy, cluster, serve, stored};

/// The codes of the errors that a socket has been sent.
async fn refusals(socket: &mut Socket) -> Vec<Value> {
    let errors = socket.drain().await.into_iter().filter(|message| message["type"] == "error");
    errors.map(|error| error["code"].clone()).collect()
}

#[tokio::test]
async fn the_same_move_sent_to_two_servers_at_once_counts_once() {
    let (postgres, here, there) = cluster();
    let room = here.create(json!({"mode": "solo", "deal": "shuffled"})).await;
    let (mut phone, mut laptop) = (room.player(1).await, room.on(&there).player(1).await);
    let mut run = phone.next("run").await;
    for step in 1..=60 {
        tokio::join!(phone.send(next_move(&run)), laptop.send(next_move(&run)));
        let (one, other) = tokio::join!(refusals(&mut phone), refusals(&mut laptop));
        assert_eq!([one, other].concat(), ["stale"]);
        run = phone.newest("run").clone();
        assert_eq!(run["step"], step);
        assert_eq!(*laptop.newest("run"), run);
    }
    assert_eq!(stored(&postgres, &room, "moved"), 60);
}

#[tokio::test]
async fn a_seat_or_a_name_wanted_at_two_servers_at_once_is_given_once() {
    let (postgres, here, there) = cluster();
    let room = here.create(json!({"mode": "classroom"})).await;
    let room_there = room.on(&there);
    for number in 1..=10 {
        let (one, other) = tokio::join!(room.player(number), room_there.player(number));
        assert_eq!(one.newest("welcome")["player"], number);
        assert_eq!(other.newest("welcome"), one.newest("welcome"));
    }
    for number in 11..=20 {
        let hello = |key| json!({"seat_key": seat_key(key), "name": format!("Twin {number}")});
        let (mut one, mut other) =
            tokio::join!(room.hello(hello(number)), room_there.hello(hello(number + 100)));
        let mut answers = [one.read().await.unwrap(), other.read().await.unwrap()];
        answers.sort_by_key(|answer| answer["type"] == "error");
        assert_eq!(answers[0]["player"], number, "{answers:?}");
        assert_eq!(answers[1]["code"], "name_taken", "{answers:?}");
    }
    assert_eq!(stored(&postgres, &room, "joined"), 20);
}

/// Moves for as long as anyone is `behind`, and returns how often and the longest wait.
async fn play(mut pupil: Socket, moves: u64, behind: Arc<AtomicUsize>) -> (u64, Duration) {
    let (mut made, mut longest_wait) = (0, Duration::ZERO);
    while behind.load(SeqCst) > 0 {
        let sent = Instant::now();
        made += 1;
        assert_eq!(pupil.advance(1).await["step"], made);
        longest_wait = longest_wait.max(sent.elapsed());
        behind.fetch_sub(usize::from(made == moves), SeqCst);
    }
    (made, longest_wait)
}

/// Nobody in the class rests until everyone has made `moves` moves, and none may be refused.
async fn busy_class(postgres: &Postgres, sides: [(&Server, u32); 2], moves: u64) {
    let (room, ..) = sides[0].0.playing(json!({"mode": "classroom"}), 0).await;
    let rooms = sides.map(|(server, pupils)| vec![room.on(server); pupils as usize]).concat();
    let pupils = join_all(rooms.iter().zip(1..).map(|(room, n)| room.player(n))).await;
    let behind = Arc::new(AtomicUsize::new(pupils.len()));
    // A task each, since futures that share one can starve each other.
    let playing = pupils.into_iter().map(|pupil| tokio::spawn(play(pupil, moves, behind.clone())));
    let played = tokio::time::timeout(PATIENCE, join_all(playing)).await.expect("someone starved");
    let (made, waits): (Vec<_>, Vec<_>) = played.into_iter().map(Result::unwrap).unzip();
    assert_eq!(stored(postgres, &room, "moved"), made.iter().sum::<u64>());
    let (most, longest) = (made.iter().max().unwrap(), waits.iter().max().unwrap());
    println!("{moves} to {most} moves each; the longest wait was {longest:?}");
}

#[tokio::test]
async fn a_busy_class_on_two_servers_starves_nobody_and_sees_no_conflict() {
    let (postgres, here, there) = cluster();
    busy_class(&postgres, [(&here, 30), (&there, 30)], 20).await;
}

#[tokio::test]
async fn nor_does_a_pupil_whose_server_is_too_slow_ever_to_win_a_race() {
    let postgres = Postgres::start();
    let proxy = Proxy::to(&postgres);
    let (near, far) = (serve(&postgres.url()), serve(proxy.url()));
    proxy.set(Fault::Latency(Duration::from_millis(25)));
    busy_class(&postgres, [(&near, 20), (&far, 1)], 5).await;
}
