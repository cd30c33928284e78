//! Commands become events, or are refused. Nothing here changes a room.

mod admit;
mod host;
mod play;

pub use admit::{Admission, admit};
use play::Play;
use weighroom_protocol::{ClientMessage, Code, PlayerId, Refusal};

use super::{Actor, Dice, Event, Millis, Presence, Room};

/// All that a decision may depend on, besides the room.
pub struct Context<'a> {
    pub now: Millis,
    pub dice: &'a mut dyn Dice,
    pub presence: &'a dyn Presence,
    pub max_seats: usize,
}

/// An accepted message.
#[derive(Debug)]
pub enum Accepted {
    /// It changes nothing that is stored.
    Passing,
    Event(Event),
    /// The event holds only the code's hash, so the code comes beside it.
    Handover(Event, PlayerId, Code),
}

/// Decides a message that came after hello.
pub fn message(
    room: &Room,
    actor: Actor,
    message: &ClientMessage,
    context: &mut Context<'_>,
) -> Result<Accepted, Refusal> {
    use ClientMessage::*;
    let (step, play) = match message {
        Weigh { step, pans } => (step, Play::Weigh(pans)),
        Guess { step, guess } => (step, Play::Guess(guess)),
        Restart { step, deal, round } => (step, Play::Restart { deal: *deal, round: *round }),
        Hello(_) | Ping | Pans(_) | Marks(_) | Watch { .. } | Unknown => return Ok(Accepted::Passing),
        command => return host::command(room, actor, command, context),
    };
    play::play(room, actor, *step, play, context).map(Accepted::Event)
}
