//! What the solver's routes answer, and the histories that they refuse.

use weighroom::puzzle::{analyse, check_history};
use weighroom_protocol::Outcome::{Balanced, Left, Right};
use weighroom_protocol::Variant::Majority;
use weighroom_protocol::{ErrorCode, Outcome, PansInput, Puzzle, Refusal, WeighingInput};

use crate::puzzles::{log, puzzle};

/// The counts that a history of the classic puzzle leaves.
fn counts(history: &[(&[i64], &[i64], Outcome)]) -> Result<Vec<u32>, Refusal> {
    let input = |&(left, right, outcome): &(&[i64], &[i64], Outcome)| WeighingInput {
        pans: PansInput { left: left.to_vec(), right: right.to_vec() },
        outcome,
    };
    let log = check_history(Puzzle::CLASSIC, &Vec::from_iter(history.iter().map(input)))?;
    Ok(log.iter().map(|seen| seen.candidates).collect())
}

#[test]
fn a_possible_history_gets_the_count_that_each_weighing_leaves() {
    let history = counts(&[(&[1], &[2], Balanced), (&[3], &[4], Left), (&[3], &[1], Balanced)]);
    assert_eq!(history, Ok(vec![20, 2, 1]));
}

#[test]
fn an_impossible_history_is_refused_at_the_weighing_that_makes_it_so() {
    let tilt = (&[1][..], &[2][..], Left);
    for (refused, words) in [
        (counts(&[tilt; 4]), "Weighing 4: This puzzle allows only 3."),
        (counts(&[tilt, (&[1], &[13], Left)]), "Weighing 2: There is no coin 13"),
        (counts(&[tilt, (&[1], &[2], Right)]), "Weighing 2: That outcome can't happen after"),
        (
            counts(&[(&[1, 2, 3, 4, 5, 6], &[7, 8, 9, 10, 11, 12], Balanced)]),
            "Weighing 1: Those pans can't give that outcome",
        ),
    ] {
        let refusal = refused.unwrap_err();
        assert_eq!(refusal.code, ErrorCode::BadHistory);
        assert!(refusal.message.starts_with(words), "{refusal}");
    }
}

#[test]
fn weighings_that_contradict_each_other_prove_nothing() {
    let contradiction = log(&[("1 v 2", Left), ("1 v 2", Right)]);
    for puzzle in [Puzzle::CLASSIC, puzzle(5, Majority, 1)] {
        let analysis = analyse(puzzle, &contradiction, None);
        assert_eq!((analysis.candidates, analysis.answer), (0, None));
    }
}
