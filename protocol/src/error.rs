use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::Phase;

/// Why something was refused: a stable code for programs, and a sentence for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub struct Refusal {
    pub code: ErrorCode,
    pub message: Cow<'static, str>,
}

/// The refusals that are given in more than one place.
impl Refusal {
    pub fn wrong_host_key() -> Self {
        ErrorCode::WrongHostKey.saying("That isn't this room's host link.")
    }

    pub fn host_only() -> Self {
        ErrorCode::HostOnly.saying("Only the host can do that.")
    }

    pub fn removed() -> Self {
        ErrorCode::Removed.saying("The host has removed you from this room.")
    }

    pub fn handed_over() -> Self {
        ErrorCode::HandedOver.saying("Your place has moved to another device.")
    }

    pub fn no_such_round() -> Self {
        ErrorCode::NotFound.saying("There is no such round.")
    }

    pub fn unavailable() -> Self {
        ErrorCode::Unavailable.saying("The server can't do that just now. Try again in a moment.")
    }

    /// For whatever can't be done in `phase`.
    pub fn wrong_phase(phase: Phase) -> Self {
        ErrorCode::WrongPhase.saying(match phase {
            Phase::Lobby => "The game hasn't started yet.",
            Phase::Countdown => "Wait for the countdown to end.",
            Phase::Playing => "The game is under way.",
            Phase::Paused => "The game is paused.",
            Phase::Ended => "The game has ended.",
        })
    }

    /// The refusal for a code that names no room, whether it is mistyped or gone.
    pub fn no_such_room() -> Self {
        ErrorCode::NoSuchRoom.saying("No room has that code. Check it and try again.")
    }
}

/// The kinds of refusal. `docs/protocol.md` says when each is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    // The message itself.
    BadJson,
    BadMessage,
    UnknownType,
    BinaryFrame,
    TooLarge,
    TooFast,
    BadOrigin,
    HelloFirst,
    AlreadyGreeted,
    NotFound,

    // Getting in.
    NoSuchRoom,
    BadSeatKey,
    WrongHostKey,
    RoomFull,
    TooManySockets,
    RoomLocked,
    RoomEnded,
    BadName,
    RudeName,
    NameTaken,
    BadHandover,
    Removed,
    HandedOver,

    // Moves.
    NotPlaying,
    Stale,
    NoSuchCoin,
    RepeatedCoin,
    OverlappingPans,
    EmptyPan,
    UnequalPans,
    NoWeighingsLeft,
    GuessTooEarly,
    BadGuess,
    RepeatedGuess,
    RunOver,

    // The room.
    BadPuzzle,
    BadSettings,
    HostOnly,
    WrongPhase,
    NoSuchPlayer,
    NotOffered,

    // The solver.
    BadHistory,
    BadPlan,

    // The server.
    NotSaved,
    Unavailable,
    ServerFull,
    Damaged,
}

impl ErrorCode {
    /// Whether the very same request may well succeed later.
    pub fn is_passing(self) -> bool {
        matches!(
            self,
            Self::TooFast
                | Self::TooManySockets
                | Self::NotSaved
                | Self::Unavailable
                | Self::ServerFull
        )
    }

    /// A refusal of this kind.
    pub fn saying(self, message: impl Into<Cow<'static, str>>) -> Refusal {
        Refusal { code: self, message: message.into() }
    }
}

/// Why the server closed a socket. Codes 4000-4499 mean try again, and 4500-4999 mean don't.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Close {
    /// The server is stopping, or has to load the room afresh.
    TryAgain = 4000,
    /// The client fell too far behind, or stopped answering.
    TooSlow = 4001,
    /// The hello was refused, and would be again.
    Refused = 4500,
    /// The seat was removed or handed over, or the room was deleted.
    Unseated = 4501,
}
