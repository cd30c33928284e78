//! Deciding a batch of inputs on a copy of the room, before anything is stored.

use weighroom_protocol::{ClientMessage, Hello, PlayerId, Refusal, ServerMessage};

use super::Frame;
use super::crowd::Crowd;
use super::inbox::Input;
use crate::game::decide::{self, Play};
use crate::game::{Actor, Dice, Event, Millis, Record, Room, view};

/// What was decided about one input.
pub enum Decision {
    /// There was nothing to decide or store.
    Passing,
    Admitted(Actor),
    /// A move, and the run just after it.
    Moved(PlayerId, Frame),
    Refused(Refusal),
}

/// The room as it will be if its new records reach the journal.
pub struct Draft {
    pub room: Room,
    pub records: Vec<Record>,
    now: Millis,
}

impl Draft {
    pub fn new(room: &Room, now: Millis) -> Self {
        Self { room: room.clone(), records: Vec::new(), now: now.max(room.latest) }
    }

    pub fn decide(&mut self, input: &Input, crowd: &Crowd, dice: &mut dyn Dice) -> Decision {
        let decided = match input {
            Input::Join { hello, .. } => self.admit(hello, dice),
            Input::Message(peer, Ok(message)) => self.message(crowd.actor(*peer), message, dice),
            Input::Message(_, Err(refusal)) => Err(refusal.clone()),
            Input::Leave(_) | Input::Look(_) => Ok(Decision::Passing),
        };
        decided.unwrap_or_else(Decision::Refused)
    }

    fn admit(&mut self, hello: &Hello, dice: &mut dyn Dice) -> Result<Decision, Refusal> {
        let admission = decide::admit(&self.room, hello, dice)?;
        self.record(admission.event);
        Ok(Decision::Admitted(admission.actor))
    }

    fn message(
        &mut self,
        actor: Actor,
        message: &ClientMessage,
        dice: &mut dyn Dice,
    ) -> Result<Decision, Refusal> {
        let (step, play) = match message {
            ClientMessage::Weigh { step, pans } => (step, Play::Weigh(pans)),
            ClientMessage::Guess { step, guess } => (step, Play::Guess(guess)),
            ClientMessage::Restart { step, deal } => (step, Play::Restart(*deal)),
            _ => return Ok(Decision::Passing),
        };
        let event = decide::play(&self.room, actor.player, *step, play, dice)?;
        self.record([event]);
        Ok(match actor.player.and_then(|player| view::run(&self.room, player)) {
            Some(run) => Decision::Moved(run.player, Frame::new(&ServerMessage::Run(run))),
            None => Decision::Passing,
        })
    }

    fn record(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            let record = Record { at: self.now, event };
            self.room.apply(&record);
            self.records.push(record);
        }
    }
}
