//! A player who moves without a rest, comes back after any trouble, and checks all that is said.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::watch;
use weighroom_tests::{Room, Socket, next_move, seat_key};

/// The wait before trying again, which is much shorter than a page's.
const BACK_OFF: Duration = Duration::from_millis(50);

pub struct Witness {
    pub room: Room,
    pub number: u32,
    /// The newest run that a server has sent.
    run: Value,
    /// Whether a move from `run` has been sent and not refused, and so may count.
    in_doubt: bool,
    /// When the newest move that was accepted had been sent.
    moved_at: watch::Sender<Instant>,
}

impl Witness {
    pub fn new(room: Room, number: u32, moved_at: watch::Sender<Instant>) -> Self {
        Self { room, number, run: Value::Null, in_doubt: false, moved_at }
    }

    pub fn step(&self) -> u64 {
        self.run["step"].as_u64().unwrap()
    }

    /// Plays at the address that `route` gives, until its sender is dropped.
    pub async fn play(mut self, mut route: watch::Receiver<String>) -> Self {
        loop {
            self.room.address = route.borrow_and_update().clone();
            tokio::select! {
                _ = self.visit() => tokio::time::sleep(BACK_OFF).await,
                changed = route.changed() => if changed.is_err() {
                    return self;
                }
            }
        }
    }

    /// Makes sure of one more move, after which none that was sent earlier can count.
    pub async fn settle(&mut self) {
        let mut socket = self.enter().await.expect("not let back in");
        let before = self.step();
        self.make_move(&mut socket).await.expect("closed before the answer");
        assert_eq!(self.step(), before + 1);
    }

    async fn visit(&mut self) -> Option<()> {
        let mut socket = self.enter().await?;
        loop {
            self.make_move(&mut socket).await?;
        }
    }

    async fn enter(&mut self) -> Option<Socket> {
        let mut socket = Socket::open(self.room.socket_url()).await.ok()?;
        socket.send(json!({"type": "hello", "seat_key": seat_key(self.number)})).await;
        let answer = socket.answer().await?;
        if answer["type"] == "error" {
            assert!(answer["code"] == "unavailable" || answer["code"] == "not_saved", "{answer}");
            return None;
        }
        self.see(answer);
        Some(socket)
    }

    async fn make_move(&mut self, socket: &mut Socket) -> Option<()> {
        let (step, sent_at) = (self.step(), Instant::now());
        let is_resend = std::mem::replace(&mut self.in_doubt, true);
        socket.send(next_move(&self.run)).await;
        // A resend can be overtaken by the first try, whose run then comes before the answer.
        socket.send(json!({"type": "ping"})).await;
        let mut refusal = Value::Null;
        loop {
            let message = socket.read().await?;
            match message["type"].as_str().unwrap() {
                "run" => self.see(message),
                "error" => refusal = message,
                "pong" => break,
                _ => {}
            }
        }
        match refusal["code"].as_str() {
            None => {
                assert_eq!(self.step(), step + 1, "a move had no answer");
                self.moved_at.send_replace(sent_at);
            }
            Some("stale") if is_resend => assert_eq!(self.step(), step + 1),
            Some("not_saved") => {
                assert!(is_resend || self.step() == step, "a refused move counted");
                self.in_doubt &= is_resend;
                tokio::time::sleep(BACK_OFF).await;
            }
            Some(_) => panic!("{refusal} after {}", self.run),
        }
        Some(())
    }

    /// A run must be the one last seen, or the one that a move in doubt leads to.
    fn see(&mut self, run: Value) {
        if !self.run.is_null() && run != self.run {
            assert_eq!(run["step"], self.step() + 1, "{run} after {}", self.run);
            assert!(self.in_doubt, "a refused move counted: {run}");
            self.in_doubt = false;
        }
        self.run = run;
    }
}
