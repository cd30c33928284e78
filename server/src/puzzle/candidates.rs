use weighroom_protocol::{Guess, Outcome, Pans, Puzzle, Weighing};

use super::Fixture;

/// The fixtures that agree with every weighing so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates(Vec<Fixture>);

impl Candidates {
    /// Those that `log` leaves in `puzzle`.
    pub fn left_by(puzzle: Puzzle, log: &[Weighing]) -> Self {
        let mut fixtures = Fixture::all(puzzle);
        fixtures
            .retain(|fixture| log.iter().all(|seen| fixture.fits(seen)));
        Self(fixtures)
    }

    /// Those that would be left if `pans` showed `outcome`.
    pub fn after(&self, pans: Pans, outcome: Outcome) -> Self {
        Self(self.0.iter().copied().filter(|fixture| fixture.outcome(pans) == outcome).collect())
    }

    /// How many there are.
    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }

    /// Each of them.
    pub fn fixtures(&self) -> &[Fixture] {
        &self.0
    }

    /// Whether `guess` is right whichever of them is true.
    pub fn prove(&self, guess: Guess) -> bool {
        self.0.iter().all(|fixture| fixture.agrees_with(guess))
    }
}
