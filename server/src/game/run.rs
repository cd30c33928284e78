use serde::{Deserialize, Serialize};
use weighroom_protocol::{Deal, Guess, Puzzle, ROUND_POINTS, Round, RoundReport, Status, Weighing};

use super::{Move, Sequel, Setup, Verdict};
use crate::puzzle::{Candidates, Fixture};

/// One player's way through the rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub step: u64,
    /// The round on the board, from 0.
    pub round: u8,
    /// How many rounds have been won.
    pub won: u8,
    pub deadlocked: bool,
    /// A solo player's choice, in place of the rounds' own deals.
    pub deal: Option<Deal>,
    /// Private to the rules: a view can't reach it.
    fixture: Option<Fixture>,
    pub weighings: Vec<Weighing>,
    pub wrong_guesses: Vec<Guess>,
    pub last_round: Option<RoundReport>,
}

impl Run {
    /// The round on the board.
    pub fn current(&self, setup: &Setup) -> Round {
        let fallback = Round { puzzle: Puzzle::CLASSIC, deal: Deal::Shuffled };
        let round = setup.rounds.get(usize::from(self.round)).copied().unwrap_or(fallback);
        Round { deal: self.deal.unwrap_or(round.deal), ..round }
    }

    /// What the run is waiting for.
    pub fn status(&self, setup: &Setup) -> Status {
        if self.deadlocked {
            Status::Deadlocked
        } else if usize::from(self.won) == setup.rounds.len() {
            Status::Complete
        } else if self.weighings.len() < usize::from(self.current(setup).puzzle.weighings) {
            Status::Weighing
        } else {
            Status::Answering
        }
    }

    /// The points won since the last restart.
    pub fn score(&self) -> u32 {
        u32::from(self.won) * ROUND_POINTS
    }

    /// The fixtures that this round's weighings leave.
    pub fn candidates(&self, setup: &Setup) -> Candidates {
        Candidates::left_by(self.current(setup).puzzle, &self.weighings)
    }

    /// This round's answer, once it has been dealt.
    pub fn fixture(&self) -> Option<Fixture> {
        self.fixture
    }

    pub(super) fn apply(&mut self, made: Move, setup: &Setup) {
        self.step += 1;
        match made {
            Move::Weighed { dealt, weighing } => {
                self.fixture = self.fixture.or(dealt);
                self.weighings.push(weighing);
            }
            Move::Guessed { guess, verdict, sequel: Sequel::Won } => {
                self.win(guess, verdict, setup)
            }
            Move::Guessed { guess, sequel, .. } => {
                self.wrong_guesses.push(guess);
                self.deadlocked = sequel == Sequel::Deadlocked;
            }
            Move::Restarted { deal } => {
                *self = Self { step: self.step, deal: deal.or(self.deal), ..Self::default() };
            }
        }
    }

    fn win(&mut self, guess: Guess, verdict: Verdict, setup: &Setup) {
        self.last_round = Some(RoundReport {
            round: self.round + 1,
            puzzle: self.current(setup).puzzle,
            weighings: self.weighings.clone(),
            wrong_guesses: self.wrong_guesses.clone(),
            guess,
            proved: verdict == Verdict::Proved,
        });
        self.won += 1;
        if self.status(setup) != Status::Complete {
            self.round = self.won;
            self.fixture = None;
            self.weighings.clear();
            self.wrong_guesses.clear();
        }
    }
}
