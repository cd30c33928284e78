use std::sync::Arc;

use serde::{Deserialize, Serialize};
use weighroom_protocol::{Code, PlayerId};

use super::{Event, KeyHash, Millis, Name, Record, Run, Setup};

/// Who a socket or a request speaks for. With neither, a spectator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Actor {
    pub player: Option<PlayerId>,
    pub host: bool,
}

/// A player's place in a room. It outlives their sockets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub key: KeyHash,
    pub name: Name,
    pub run: Run,
}

/// All that the journal knows about a room. A clone shares every seat until one changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub code: Code,
    pub setup: Arc<Setup>,
    /// The time of the latest event, which no later one precedes.
    pub latest: Millis,
    seats: Vec<Arc<Seat>>,
}

impl Room {
    /// A room in which nothing has happened.
    pub fn new(code: Code, setup: Setup) -> Self {
        Self { code, setup: Arc::new(setup), latest: 0, seats: Vec::new() }
    }

    /// The seat with this number.
    pub fn seat(&self, player: PlayerId) -> Option<&Seat> {
        self.seats.get(index(player)?).map(Arc::as_ref)
    }

    /// The seats in order of arrival.
    pub fn seats(&self) -> impl Iterator<Item = (PlayerId, &Seat)> {
        (1..).map(PlayerId).zip(self.seats.iter().map(Arc::as_ref))
    }

    /// The number that the next arrival gets.
    pub fn next_player(&self) -> PlayerId {
        PlayerId(self.seats.len() as u32 + 1)
    }

    /// Folds in one fact.
    pub fn apply(&mut self, record: &Record) {
        self.latest = self.latest.max(record.at);
        match &record.event {
            Event::Joined { key, name } => {
                self.seats.push(Arc::new(Seat {
                    key: *key,
                    name: name.clone(),
                    run: Run::default(),
                }));
            }
            Event::Moved(player, made) => {
                if let Some(seat) = index(*player).and_then(|index| self.seats.get_mut(index)) {
                    Arc::make_mut(seat).run.apply(*made, &self.setup);
                }
            }
        }
    }
}

fn index(player: PlayerId) -> Option<usize> {
    (player.0 as usize).checked_sub(1)
}
