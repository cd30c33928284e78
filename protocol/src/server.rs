use serde::{Deserialize, Serialize};

use crate::{Marks, Pans, PlayerId, Refusal, RoomView, RunView};

/// What the server sends on a socket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// The answer to `hello`. A `room` follows, then a `run` if there is one.
    Welcome {
        /// Null without a seat.
        player: Option<PlayerId>,
        host: bool,
    },
    Room(RoomView),
    Run(RunView),
    /// Coins that are on the pans but not yet weighed. A new weighing or round clears them.
    Pans {
        player: PlayerId,
        #[serde(flatten)]
        pans: Pans,
    },
    /// Pencil marks. A new round clears them.
    Marks {
        player: PlayerId,
        #[serde(flatten)]
        marks: Marks,
    },
    /// How many are watching this socket's seat; none until one of these says otherwise.
    Audience {
        watchers: u32,
    },
    /// Whose board a watching socket sees, after that player's `run`. Null when there is none.
    Watching {
        player: Option<Watched>,
    },
    Pong,
    Error(Refusal),
}

/// The player on a spectator's screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Watched {
    pub player: PlayerId,
    pub name: String,
    pub online: bool,
}
