use serde::{Deserialize, Serialize};

use crate::{Code, Round};

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Solo,
    Race,
    Classroom,
}

/// Where a room is in its game. A solo room is always playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby,
    Countdown,
    Playing,
    Paused,
    Ended,
}

/// The whole public state of a room. It holds no roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomView {
    pub code: Code,
    pub mode: Mode,
    pub phase: Phase,
    pub rounds: Vec<Round>,
}
