use serde::{Deserialize, Serialize};

use crate::{Code, Deal, Key, Mode, Pans, PuzzleInput};

/// The body of `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct CreateRoom {
    pub mode: Mode,
    /// By default `classic` for the five classic rounds played solo, and otherwise `shuffled`.
    pub deal: Option<Deal>,
    /// Whether Load plan is offered; by default only in solo.
    pub plan: Option<bool>,
    /// By default the classic five.
    pub rounds: Option<Vec<PuzzleInput>>,
}

/// The reply to `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomCreated {
    pub code: Code,
    pub host_key: Key,
}

/// The reply to `GET /api/rooms/{code}/plan/{round}`: all that Load plan will load.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanView {
    pub rows: Vec<Pans>,
}

/// The reply to `GET /api/server`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ServerInfo {
    pub version: String,
    /// Home-page addresses for links that others will open, best first, each ending in a slash.
    /// Empty when the address that the page came from is as good as any.
    pub addresses: Vec<String>,
}
