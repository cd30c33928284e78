//! The one place where state becomes protocol types. Views are built up from the public
//! history, never stripped down from the state, and none of them reads a fixture.

mod history;
mod insight;
mod results;
mod run;
pub mod sight;
mod table;

pub use history::{past_game, replay};
pub use insight::insight;
pub use results::results;
pub use run::{plan, run};
pub use table::{lobby, person, ranked, standings, tile};
use weighroom_protocol::{Clock, Mode, PlayerId, RoomView};

use super::{Millis, Room, Stage};

/// The `room` message.
pub fn room(room: &Room, now: Millis, stand_in: Option<PlayerId>) -> RoomView {
    let clock = Clock {
        elapsed_ms: room.stage.elapsed(now).unwrap_or(0),
        countdown_ms: match room.stage {
            Stage::Countdown { until } => until.saturating_sub(now),
            _ => 0,
        },
    };
    RoomView {
        code: room.code,
        mode: room.setup.mode,
        phase: room.stage.phase(),
        game: room.game,
        rounds: room.setup.rounds.clone(),
        settings: room.setup.settings,
        clock: (room.setup.mode != Mode::Solo).then_some(clock),
        spotlight: room.spotlight,
        stand_in,
    }
}
