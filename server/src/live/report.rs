//! What a room tells its copies on other servers: who is here, and what is on their pans.

use serde::{Deserialize, Serialize};
use weighroom_protocol::{Marks, Pans, PlayerId};

use crate::game::Millis;

/// Servers of two versions hear each other during an upgrade, so a new field needs a default.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Report {
    /// This server has the room in memory. Desks that aren't named are as they were.
    Here { host: bool, desks: Vec<DeskReport> },
    /// It no longer has.
    Gone,
}

impl Report {
    /// This many desks fit in a notice, even with 120 coins on the pans and marked twice.
    pub const MOST_DESKS: usize = 5;
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct DeskReport {
    pub player: PlayerId,
    pub seen: Seen,
    pub active_at: Millis,
    pub notes: Option<Notes>,
}

/// One server's sockets at a desk.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    pub online: bool,
    pub watchers: u32,
}

/// Pans and marks. They hold for one step of the run, and the latest win.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Notes {
    pub step: u64,
    pub at: Millis,
    pub pans: Pans,
    pub marks: Marks,
}

#[cfg(test)]
mod tests {
    use weighroom_protocol::MAX_COINS;

    use super::*;
    use crate::journal::Notice;

    #[test]
    fn the_largest_report_fits_in_a_notice() {
        let all = (1..=MAX_COINS).collect();
        let (pans, marks) =
            (Pans::new(1..=MAX_COINS, []), Marks { not_heavy: all, not_light: all });
        let desk = DeskReport {
            player: PlayerId(u32::MAX),
            seen: Seen { online: false, watchers: u32::MAX },
            active_at: Millis::MAX,
            notes: Some(Notes { step: u64::MAX, at: Millis::MAX, pans, marks }),
        };
        let report = Report::Here { host: false, desks: vec![desk; Report::MOST_DESKS] };
        assert!(serde_json::to_string(&report).unwrap().len() <= Notice::LONGEST);
    }
}
