//! Which puzzles are refused, and what the refusal says.

use weighroom::puzzle::{check, check_needs_search};
use weighroom_protocol::Variant::{Either, Heavy, Light, Majority};
use weighroom_protocol::{ErrorCode, Puzzle, PuzzleInput};

use crate::puzzles::{input, supported};

fn assert_refused(input: PuzzleInput, words: &str) {
    let refusal = check(&input).unwrap_err();
    assert_eq!(refusal.code, ErrorCode::BadPuzzle);
    assert!(refusal.message.contains(words), "{input:?}: {refusal}");
}

#[test]
fn the_supported_coins() {
    let coins = |variant, fakes| -> Vec<u8> {
        let family =
            supported().filter(|puzzle| (puzzle.variant, puzzle.fakes) == (variant, fakes));
        family.map(|puzzle| puzzle.coins).collect()
    };
    assert_eq!(coins(Either, 1), Vec::from_iter(3..=120));
    assert_eq!(coins(Light, 1), Vec::from_iter(2..=120));
    assert_eq!(coins(Heavy, 2), Vec::from_iter(3..=13));
    assert_eq!(coins(Light, 3), Vec::from_iter(4..=10));
    assert_eq!(coins(Majority, 1), Vec::from_iter(3..=7));
}

#[test]
fn defaults_are_filled_in_and_weighings_may_be_spare() {
    let twelve = PuzzleInput { fakes: None, ..input(12, Either, 1) };
    assert_eq!(check(&twelve), Ok(Puzzle::CLASSIC));
    assert_eq!(check(&PuzzleInput { weighings: Some(6), ..twelve }).unwrap().weighings, 6);
    for weighings in [i64::MIN, 0, 7, 259] {
        assert_refused(PuzzleInput { weighings: Some(weighings), ..twelve }, "1 to 6 weighings");
    }
}

#[test]
fn what_is_past_a_limit_is_refused_without_a_search() {
    for (input, words) in [
        (input(2, Either, 1), "one is heavy or the other is light. Use 3 to 120"),
        (input(121, Either, 1), "too many coins"),
        (input(268, Either, 1), "too many coins"),
        (input(i64::MIN, Either, 1), "too few coins"),
        (input(12, Either, 2), "Use 1 fake"),
        (input(1, Heavy, 1), "more coins than fakes"),
        (input(3, Light, 3), "more coins than fakes. Use 4 to 10"),
        (input(i64::MAX, Heavy, 2), "Use 3 to 13"),
        (input(7, Heavy, 0), "1 to 3 fakes"),
        (input(100, Heavy, 50), "1 to 3 fakes"),
        (input(2, Majority, 1), "Use 3 to 7"),
        (input(8, Majority, 1), "Use 3 to 7"),
        (input(7, Majority, 2), "Leave it out"),
    ] {
        assert_refused(input, words);
        assert!(!check_needs_search(&input));
    }
    assert!(check_needs_search(&input(7, Majority, 1)));
}

#[test]
fn too_few_weighings_are_refused_with_what_would_work() {
    for (input, weighings, words) in [
        (input(13, Either, 1), 3, "Allow 4 weighings, or use at most 12 coins."),
        (input(12, Either, 1), 1, "in 1 weighing. Allow 3 weighings."),
        (input(10, Light, 2), 3, "Allow 4 weighings, or use at most 7 coins."),
    ] {
        assert_refused(PuzzleInput { weighings: Some(weighings), ..input }, words);
    }
}
