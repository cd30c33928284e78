//! A move that a player saw accepted is never lost or counted twice.

use std::time::Duration;

use futures_util::future::join_all;
use nix::sys::signal::Signal;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use weighroom_tests::{Room, Server, Socket, assert_has, next_move};

/// A player who remembers the last run that they were sent.
struct Witness {
    room: Room,
    number: u32,
    run: Value,
    acknowledged: u64,
}

impl Witness {
    /// Comes back, and checks that the run is as acknowledged, or one unanswered move further on.
    async fn resume(&mut self) -> Socket {
        let mut socket = self.room.player(self.number).await;
        let run = socket.next("run").await;
        if !self.run.is_null() && run != self.run {
            assert_eq!(
                run["step"],
                self.run["step"].as_u64().unwrap() + 1,
                "{run} after {}",
                self.run
            );
            assert_has!(socket.play(next_move(&self.run)).await, {"code": "stale"});
        }
        self.run = run;
        socket
    }

    async fn play_until_closed(&mut self, mut socket: Socket) {
        loop {
            socket.send(next_move(&self.run)).await;
            let Some(run) = socket.answer().await else { return };
            assert_has!(run, {"type": "run", "step": self.run["step"].as_u64().unwrap() + 1});
            (self.run, self.acknowledged) = (run, self.acknowledged + 1);
        }
    }
}

/// `WEIGHROOM_KILLS=200` makes this the soak.
#[tokio::test]
async fn every_acknowledged_move_survives_sigkill_once() {
    let kills = std::env::var("WEIGHROOM_KILLS").map_or(4, |kills| kills.parse().unwrap());
    let mut moments = StdRng::seed_from_u64(5);
    let mut server = Server::with_flags(&["--max-message-rate", "100000"]);
    let (class, ..) = server.playing(json!({"mode": "classroom"}), 20).await;
    let mut seats: Vec<_> = (1..=20).map(|number| (class.clone(), number)).collect();
    for _ in 0..20 {
        seats.push((server.create(json!({"mode": "solo", "deal": "shuffled"})).await, 1));
    }
    let witness = |(room, number)| Witness { room, number, run: Value::Null, acknowledged: 0 };
    let mut witnesses: Vec<_> = seats.into_iter().map(witness).collect();

    for _ in 0..kills {
        let sockets = join_all(witnesses.iter_mut().map(Witness::resume)).await;
        let play = witnesses
            .iter_mut()
            .zip(sockets)
            .map(|(witness, socket)| witness.play_until_closed(socket));
        let kill = async {
            tokio::time::sleep(Duration::from_millis(moments.random_range(5..300))).await;
            server.signal(Signal::SIGKILL);
        };
        tokio::join!(join_all(play), kill);
        server.restart();
    }

    join_all(witnesses.iter_mut().map(Witness::resume)).await;
    let count =
        |query| server.sql().query_row(query, [], |row| row.get::<_, i64>(0)).unwrap() as u64;
    let steps: u64 = witnesses.iter().map(|witness| witness.run["step"].as_u64().unwrap()).sum();
    let acknowledged: u64 = witnesses.iter().map(|witness| witness.acknowledged).sum();
    assert_eq!(count("SELECT count(*) FROM events WHERE run IS NOT NULL"), steps);
    assert_eq!(
        count("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'"),
        0
    );
    assert!(acknowledged > 0);
    println!(
        "{kills} kills, {acknowledged} moves acknowledged, {} stored unanswered",
        steps - acknowledged
    );
}

#[tokio::test]
async fn a_stop_closes_a_thousand_sockets_with_try_again_and_all_come_back() {
    let mut server = Server::start();
    let room = server.create(json!({"mode": "classroom"})).await;
    let mut sockets = join_all((1..=1000).map(|number| room.player(number))).await;
    let seats: Vec<_> =
        sockets.iter().map(|socket| socket.newest("welcome")["player"].clone()).collect();
    for signal in [Signal::SIGTERM, Signal::SIGINT] {
        server.signal(signal);
        let codes = join_all(sockets.iter_mut().map(Socket::closed)).await;
        assert!(codes.iter().all(|&code| code == Some(4000)), "{codes:?}");
        // A stop that overruns its deadline exits with a failure.
        assert!(server.wait().success());

        let stopped = std::time::Instant::now();
        server.restart();
        sockets = join_all((1..=1000).map(|number| room.player(number))).await;
        assert!(sockets.iter().map(|socket| &socket.newest("welcome")["player"]).eq(&seats));
        println!("1,000 players were back {:?} after the stop", stopped.elapsed());
    }
}

#[tokio::test]
async fn the_same_move_sent_to_two_servers_on_one_file_counts_once() {
    let first = Server::start();
    let second = Server::with_flags(&["--database", first.database().to_str().unwrap()]);
    let (room, mut here) = first.solo().await;
    let mut there = Room { address: second.address.clone(), ..room }.player(1).await;
    let weigh = next_move(&there.next("run").await);
    let run = here.play(weigh.clone()).await;
    assert_eq!(there.play(weigh).await, run);
    assert_has!(there.next("error").await, {"code": "stale"});
}
