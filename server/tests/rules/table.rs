//! A room played through the reducers alone.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use weighroom::game::decide::{self, Play};
use weighroom::game::{Event, KeyHash, Record, Room, Setup, view};
use weighroom_protocol::{ClientMessage, ErrorCode, Key, PlayerId, RunView};

pub const ADA: PlayerId = PlayerId(1);

pub struct Table {
    pub room: Room,
    pub journal: Vec<Record>,
    generator: StdRng,
}

impl Table {
    pub fn solo(deal: &str, seed: u64) -> Self {
        let request = serde_json::from_value(json!({"mode": "solo", "deal": deal})).unwrap();
        let setup = Setup::check(&request, KeyHash::of(&Key("host".into()))).unwrap();
        let room = Room::new("KQ7MXP".parse().unwrap(), setup);
        let mut table = Self { room, journal: Vec::new(), generator: StdRng::seed_from_u64(seed) };
        let hello = serde_json::from_value(json!({"seat_key": "0".repeat(32)})).unwrap();
        let admission = decide::admit(&table.room, &hello, &mut |_| 0).unwrap();
        table.record(admission.event.unwrap());
        table
    }

    pub fn run(&self, player: PlayerId) -> RunView {
        view::run(&self.room, player).unwrap()
    }

    /// Makes a move, for the current step unless it names one.
    pub fn play(&mut self, player: PlayerId, mut message: Value) -> Result<RunView, ErrorCode> {
        if message["step"].is_null() {
            message["step"] = json!(self.run(player).step);
        }
        let message = ClientMessage::parse(&message.to_string()).unwrap();
        let (step, play) = match &message {
            ClientMessage::Weigh { step, pans } => (step, Play::Weigh(pans)),
            ClientMessage::Guess { step, guess } => (step, Play::Guess(guess)),
            ClientMessage::Restart { step, deal } => (step, Play::Restart(*deal)),
            other => panic!("{other:?} is not a move"),
        };
        let mut dice = |sides| self.generator.random_range(0..sides);
        let event = decide::play(&self.room, Some(player), *step, play, &mut dice);
        self.record(event.map_err(|refusal| refusal.code)?);
        Ok(self.run(player))
    }

    fn record(&mut self, event: Event) {
        let record = Record { at: 0, event };
        self.room.apply(&record);
        self.journal.push(record);
    }
}
