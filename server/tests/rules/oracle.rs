//! A balance that sums masses, and shares no code with the game.

use std::collections::HashSet;

use weighroom::puzzle::{Fixture, fixed_plan};
use weighroom_protocol::{Outcome, Pans, Puzzle};

/// Normal coins weigh 10, and those in `fakes` weigh `mass`.
pub fn balance(left: &[u8], right: &[u8], fakes: &[u8], mass: u32) -> Outcome {
    let total =
        |pan: &[u8]| pan.iter().map(|c| if fakes.contains(c) { mass } else { 10 }).sum::<u32>();
    match total(left).cmp(&total(right)) {
        std::cmp::Ordering::Greater => Outcome::Left,
        std::cmp::Ordering::Equal => Outcome::Balanced,
        std::cmp::Ordering::Less => Outcome::Right,
    }
}

/// Every legal weighing of this many coins, as its left and right pans.
pub fn every_weighing(coins: u8) -> Vec<(Vec<u8>, Vec<u8>)> {
    let pan = |places: u32, side: u32| -> Vec<u8> {
        (1..=coins).filter(|&coin| places / 3u32.pow(u32::from(coin) - 1) % 3 == side).collect()
    };
    (1..3u32.pow(coins.into()))
        .map(|places| (pan(places, 1), pan(places, 2)))
        .filter(|(left, right)| left.len() == right.len())
        .collect()
}

/// How many different lists of outcomes `plan` gives to one fake of each of these masses.
pub fn distinct_outcomes(plan: &[Pans], coins: u8, masses: &[u32]) -> usize {
    let rows: Vec<(Vec<u8>, Vec<u8>)> =
        plan.iter().map(|row| (row.left.iter().collect(), row.right.iter().collect())).collect();
    let outcomes = |coin, mass| -> Vec<Outcome> {
        rows.iter().map(|(left, right)| balance(left, right, &[coin], mass)).collect()
    };
    let all = (1..=coins).flat_map(|coin| masses.iter().map(move |&mass| outcomes(coin, mass)));
    all.collect::<HashSet<_>>().len()
}

#[test]
fn the_game_agrees_for_every_fixture_and_every_weighing() {
    let weighings = every_weighing(12);
    assert_eq!(weighings.len(), 73_788);
    for (left, right) in weighings {
        let pans = Pans::new(left.clone(), right.clone());
        for coin in 1..=12 {
            assert_eq!(Fixture::heavy(coin).outcome(pans), balance(&left, &right, &[coin], 11));
            assert_eq!(Fixture::light(coin).outcome(pans), balance(&left, &right, &[coin], 9));
        }
    }
}

#[test]
fn the_classic_plan_is_four_against_four_and_separates_all_24() {
    let plan = fixed_plan(Puzzle::CLASSIC).unwrap();
    assert_eq!(plan[0], Pans::new(1..=4, 5..=8));
    assert_eq!(plan.len(), 3);
    for row in plan.iter() {
        assert_eq!((row.left.len(), row.right.len(), (row.left | row.right).len()), (4, 4, 8));
    }
    assert_eq!(distinct_outcomes(plan, 12, &[11, 9]), 24);
}
