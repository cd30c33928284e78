//! The one place where state becomes protocol types. Views are built up from the public
//! history, never stripped down from the state, and none of them reads a fixture.

mod run;

pub use run::{plan, run};
use weighroom_protocol::{Phase, RoomView};

use super::Room;

/// The `room` message.
pub fn room(room: &Room) -> RoomView {
    RoomView {
        code: room.code,
        mode: room.setup.mode,
        phase: Phase::Playing,
        rounds: room.setup.rounds.clone(),
    }
}
