use serde::{Deserialize, Serialize};
use weighroom_protocol::{
    Choices, CreateRoom, Deal, ErrorCode, Mode, Preset, Puzzle, Refusal, Round, Settings,
};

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

const MAX_TIME_LIMIT_S: u32 = 24 * 60 * 60;

/// What a room's host has chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub host_key: KeyHash,
    /// Never empty.
    pub rounds: Vec<Round>,
    pub settings: Settings,
}

impl Setup {
    /// Checks a request for a room, and fills in its defaults.
    pub fn check(request: &CreateRoom, host_key: KeyHash) -> Result<Self, Refusal> {
        let solo = request.mode == Mode::Solo;
        let deal = if solo { Deal::Classic } else { Deal::Shuffled };
        let rounds = vec![Round { puzzle: Puzzle::CLASSIC, deal }; CLASSIC_FIXTURES.len()];
        let settings = Settings {
            plan: solo,
            proved_only: false,
            standings: true,
            watching: true,
            names: true,
            generated_names: false,
            locked: false,
            open_rounds: rounds.len() as u8,
            time_limit_s: 0,
        };
        Self { mode: request.mode, host_key, rounds, settings }.with(&request.choices)
    }

    /// This set-up with `choices` made.
    pub(super) fn with(&self, choices: &Choices) -> Result<Self, Refusal> {
        let rounds = self.rounds_for(choices)?;
        let mut old = self.settings;
        if let Some(preset) = choices.preset {
            let contest = preset == Preset::Contest;
            (old.proved_only, old.standings, old.watching) = (!contest, contest, contest);
        }
        if choices.rounds.is_some() {
            old.open_rounds = rounds.len() as u8;
        }
        let settings = Settings {
            plan: choices.plan.unwrap_or(old.plan),
            proved_only: choices.proved_only.unwrap_or(old.proved_only),
            standings: choices.standings.unwrap_or(old.standings),
            watching: choices.watching.unwrap_or(old.watching),
            names: choices.names.unwrap_or(old.names),
            generated_names: choices.generated_names.unwrap_or(old.generated_names),
            locked: choices.locked.unwrap_or(old.locked),
            open_rounds: choices.open_rounds.unwrap_or(old.open_rounds),
            time_limit_s: choices.time_limit_s.unwrap_or(old.time_limit_s),
        };
        if !(1..=rounds.len()).contains(&usize::from(settings.open_rounds)) {
            return Err(ErrorCode::BadSettings.saying(format!("Open 1 to {} rounds.", rounds.len())));
        }
        if settings.time_limit_s > MAX_TIME_LIMIT_S {
            return Err(ErrorCode::BadSettings.saying("A time limit can be 24 hours at most."));
        }
        if self.mode == Mode::Solo && settings.time_limit_s > 0 {
            return Err(ErrorCode::BadSettings.saying("A solo game has no time limit."));
        }
        Ok(Self { rounds, settings, ..*self })
    }

    fn rounds_for(&self, choices: &Choices) -> Result<Vec<Round>, Refusal> {
        if choices.rounds.is_some() {
            return Err(ErrorCode::BadSettings.saying("Only the classic rounds are offered."));
        }
        choices.deal.map_or(Ok(()), |deal| self.check_deal(deal))?;
        let dealt = |round: &Round| Round { deal: choices.deal.unwrap_or(round.deal), ..*round };
        Ok(self.rounds.iter().map(dealt).collect())
    }

    /// Checks that these rounds can be played with `deal`.
    pub(super) fn check_deal(&self, deal: Deal) -> Result<(), Refusal> {
        match deal {
            Deal::Adversary => Err(ErrorCode::BadSettings.saying("That deal is not offered.")),
            Deal::Classic | Deal::Shuffled => Ok(()),
        }
    }

    /// The demonstration board has every round open, and the plan to hand.
    pub(super) fn for_demo(&self) -> Self {
        let open_rounds = self.rounds.len() as u8;
        Self { settings: Settings { plan: true, open_rounds, ..self.settings }, ..self.clone() }
    }
}
