//! A class and some solo players, all moving as fast as they are answered.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;
use tokio::sync::watch;
use tokio::task::JoinHandle;
use weighroom_tests::{PATIENCE, Postgres, Server};

use super::witness::Witness;

const PUPILS: u32 = 24;
const SOLO_PLAYERS: u32 = 8;

/// It plays on the runtime's other threads, and stops when dropped.
pub struct Load {
    players: Vec<Player>,
}

struct Player {
    route: watch::Sender<String>,
    moved_at: watch::Receiver<Instant>,
    task: JoinHandle<Witness>,
}

impl Load {
    /// Half of each kind of player on each server. It returns once all have moved.
    pub async fn start(servers: [&Server; 2]) -> Self {
        let (class, ..) = servers[0].playing(json!({"mode": "classroom"}), PUPILS).await;
        let mut seats: Vec<_> = (1..=PUPILS).map(|number| (class.clone(), number)).collect();
        for _ in 0..SOLO_PLAYERS {
            seats.push((servers[1].create(json!({"mode": "solo", "deal": "shuffled"})).await, 1));
        }
        let player = |((room, number), server): (_, &&Server)| {
            let (route, routed) = watch::channel(server.address.clone());
            let (moved, moved_at) = watch::channel(Instant::now());
            let task = tokio::spawn(Witness::new(room, number, moved).play(routed));
            Player { route, moved_at, task }
        };
        let players = seats.into_iter().zip(servers.iter().cycle()).map(player).collect();
        let mut load = Self { players };
        load.going_on(&servers).await;
        load
    }

    /// Sends up to `most` of one server's players to another, in the middle of their moves.
    pub fn divert(&self, most: usize, from: &Server, to: &Server) {
        let players = self.players.iter().filter(|player| *player.route.borrow() == from.address);
        for player in players.take(most) {
            player.route.send_replace(to.address.clone());
        }
    }

    /// Waits until everyone on these servers has made a new move, and says how long that took.
    pub async fn going_on(&mut self, servers: &[&Server]) -> Duration {
        let start = Instant::now();
        for player in &mut self.players {
            if servers.iter().any(|server| server.address == *player.route.borrow()) {
                let moved = player.moved_at.wait_for(|&moved_at| moved_at > start);
                let moved = tokio::time::timeout(PATIENCE, moved).await;
                moved.expect("a player never got going").expect("a player saw something wrong");
            }
        }
        start.elapsed()
    }

    /// Stops, and checks that the journal has exactly the moves that the players saw.
    pub async fn check(self, postgres: &Postgres) {
        let tasks: Vec<_> = self.players.into_iter().map(|player| player.task).collect();
        let mut witnesses: Vec<_> = join_all(tasks).await.into_iter().map(Result::unwrap).collect();
        join_all(witnesses.iter_mut().map(Witness::settle)).await;
        let seen = witnesses
            .iter()
            .map(|witness| format!("{}|{}|{}", witness.room.code, witness.number, witness.step()));
        let moves = "SELECT code, run, count(*) FROM weighroom.events JOIN weighroom.rooms
                     ON room = id WHERE run IS NOT NULL GROUP BY id, run ORDER BY id, run";
        assert_eq!(postgres.sql(moves).lines().collect::<Vec<_>>(), seen.collect::<Vec<_>>());
        let askew = "SELECT code FROM weighroom.rooms JOIN weighroom.events ON room = id
                     GROUP BY id HAVING count(*) != head OR max(position) != head";
        assert_eq!(postgres.sql(askew), "", "a head is not at the end of its journal");
        println!("{} moves, each stored once", witnesses.iter().map(Witness::step).sum::<u64>());
    }
}
