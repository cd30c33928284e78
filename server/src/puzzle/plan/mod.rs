//! Plans: weighings that are fixed in advance.

mod generate;
mod parse;
mod tokens;

use std::collections::HashMap;
use std::sync::OnceLock;

pub use parse::parse_plan;
use weighroom_protocol::{
    MAX_COINS, Outcome, OutcomeCode, Pans, PlanCheck, Puzzle, Variant, Weighing,
};

use super::family::fewest;
use super::position::Position;
use super::{Candidates, Fixture, needs_search};

type PlansByCoins = [OnceLock<Option<Vec<Pans>>>; MAX_COINS as usize + 1];

static DIRECTION_UNKNOWN: PlansByCoins = [const { OnceLock::new() }; _];
static DIRECTION_TOLD: PlansByCoins = [const { OnceLock::new() }; _];

/// For one fake: the fewest weighings that give every candidate different outcomes.
pub fn fixed_plan(puzzle: Puzzle) -> Option<&'static [Pans]> {
    if needs_search(puzzle) {
        return None;
    }
    let either = puzzle.variant == Variant::Either;
    let plans = if either { &DIRECTION_UNKNOWN } else { &DIRECTION_TOLD };
    let plan = plans.get(usize::from(puzzle.coins))?.get_or_init(|| match (either, puzzle.coins) {
        (true, 12) => Some(classic_plan()),
        (true, coins) => generate::direction_unknown(coins.into(), fewest(puzzle)),
        (false, coins) => Some(generate::direction_told(coins.into(), fewest(puzzle))),
    });
    plan.as_deref()
}

/// The classic game's plan is published, so it must not change with the generator.
fn classic_plan() -> Vec<Pans> {
    vec![
        Pans::new([1, 2, 3, 4], [5, 6, 7, 8]),
        Pans::new([4, 5, 7, 8], [6, 9, 10, 11]),
        Pans::new([2, 6, 8, 11], [3, 7, 10, 12]),
    ]
}

/// What Load plan loads after `log`: the fixed plan's row, or else the solver's choice.
pub fn plan_row(puzzle: Puzzle, log: &[Weighing]) -> Option<Pans> {
    let row = fixed_plan(puzzle).and_then(|plan| plan.get(log.len()).copied());
    row.or_else(|| Position::after(puzzle, log).next_weighing())
}

/// The outcomes that each candidate gives under `rows`, and which can't be told apart.
pub fn check_plan(puzzle: Puzzle, rows: Vec<Pans>) -> PlanCheck {
    let outcomes = |fixture: Fixture| -> Vec<Outcome> {
        rows.iter().map(|&row| fixture.outcome(row)).collect()
    };
    let fixtures = Fixture::all(puzzle);
    let mut groups: HashMap<Vec<Outcome>, Vec<Fixture>> = HashMap::new();
    for &fixture in &fixtures {
        groups.entry(outcomes(fixture)).or_default().push(fixture);
    }
    let collisions: HashMap<Vec<Outcome>, bool> = groups
        .into_iter()
        .map(|(code, group)| (code, Candidates::from_iter(group).answer(puzzle).is_none()))
        .collect();
    let code = |fixture: Fixture| {
        let outcomes = outcomes(fixture);
        OutcomeCode { candidate: fixture.into(), collides: collisions[&outcomes], outcomes }
    };
    let codes: Vec<OutcomeCode> = fixtures.into_iter().map(code).collect();
    let solves = rows.len() <= puzzle.weighings.into() && !codes.iter().any(|code| code.collides);
    PlanCheck { solves, distinct: collisions.len() as u32, rows, codes }
}
