use serde::{Deserialize, Serialize};
use weighroom_protocol::{CreateRoom, Deal, ErrorCode, Mode, Puzzle, Refusal, Round};

use super::KeyHash;
use crate::puzzle::Fixture;

/// The well-known answers of the `classic` deal, by round.
pub(super) const CLASSIC_FIXTURES: [Fixture; 5] = [
    Fixture::heavy(1),
    Fixture::light(6),
    Fixture::heavy(12),
    Fixture::light(8),
    Fixture::heavy(10),
];

/// What a room was created with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub host_key: KeyHash,
    /// Never empty.
    pub rounds: Vec<Round>,
    pub plan: bool,
}

impl Setup {
    /// Checks a request for a room, and fills in its defaults.
    pub fn check(request: &CreateRoom, host_key: KeyHash) -> Result<Self, Refusal> {
        if request.mode != Mode::Solo || request.rounds.is_some() {
            return Err(ErrorCode::BadSettings.saying("Only the classic solo game is offered."));
        }
        let deal = request.deal.unwrap_or(Deal::Classic);
        let rounds = vec![Round { puzzle: Puzzle::CLASSIC, deal }; CLASSIC_FIXTURES.len()];
        let setup =
            Self { mode: request.mode, host_key, rounds, plan: request.plan.unwrap_or(true) };
        setup.check_deal(deal)?;
        Ok(setup)
    }

    /// Checks that these rounds can be played with `deal`.
    pub(super) fn check_deal(&self, deal: Deal) -> Result<(), Refusal> {
        match deal {
            Deal::Adversary => Err(ErrorCode::BadSettings.saying("That deal is not offered.")),
            Deal::Classic | Deal::Shuffled => Ok(()),
        }
    }
}
