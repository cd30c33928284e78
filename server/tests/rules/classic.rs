//! One test for each rule of the classic game.

use std::collections::HashMap;

use weighroom::puzzle::Fixture;
use weighroom_protocol::{ErrorCode, Outcome, Status};

use crate::moves::{guess, restart, weigh};
use crate::table::{ADA, Table};

fn classic() -> Table {
    Table::solo("classic", 0)
}

#[test]
fn each_weighing_is_logged_with_the_count_that_it_leaves() {
    let mut table = classic();
    assert_eq!(table.run(ADA).candidates, 24);
    table.follow_plan(ADA);
    let log: Vec<_> = table.run(ADA).weighings.iter().map(|w| (w.outcome, w.candidates)).collect();
    assert_eq!(log, [(Outcome::Left, 8), (Outcome::Balanced, 3), (Outcome::Balanced, 1)]);
}

#[test]
fn there_are_always_three_weighings_however_many_candidates_are_left() {
    let mut table = classic();
    table.play(ADA, weigh(&[1], &[2])).unwrap();
    assert_eq!(table.play(ADA, weigh(&[1], &[3])).unwrap().candidates, 1);
    assert_eq!(table.play(ADA, guess(1, "heavy")), Err(ErrorCode::GuessTooEarly));

    let mut table = classic();
    table.dawdle(ADA);
    assert_eq!(table.run(ADA).candidates, 20);
    assert_eq!(table.play(ADA, weigh(&[1], &[2])), Err(ErrorCode::NoWeighingsLeft));
}

#[test]
fn five_right_guesses_make_1000_and_freeze_the_run_on_its_last_round() {
    let mut table = classic();
    let scores: Vec<_> = (0..5).map(|_| table.prove(ADA).score).collect();
    assert_eq!(scores, [200, 400, 600, 800, 1000]);
    let run = table.run(ADA);
    assert_eq!((run.status, run.round, run.weighings.len()), (Status::Complete, 5, 3));
    assert_eq!(table.play(ADA, guess(10, "heavy")), Err(ErrorCode::RunOver));
}

#[test]
fn a_right_guess_opens_the_next_round_and_leaves_a_report_of_the_one_won() {
    let mut table = classic();
    let run = table.prove(ADA);
    assert_eq!((run.round, run.candidates, run.weighings.len()), (2, 24, 0));
    let report = run.last_round.unwrap();
    assert_eq!((report.round, report.right, report.weighings.len()), (1, true, 3));
}

#[test]
fn a_right_guess_is_lucky_if_doubt_remains_or_a_wrong_one_came_first() {
    let mut table = classic();
    table.dawdle(ADA);
    assert!(!table.play(ADA, guess(1, "heavy")).unwrap().last_round.unwrap().proved);
    table.follow_plan(ADA);
    table.play(ADA, guess(6, "heavy")).unwrap();
    assert!(!table.play(ADA, guess(6, "light")).unwrap().last_round.unwrap().proved);
    assert!(table.prove(ADA).last_round.unwrap().proved);
}

#[test]
fn one_wrong_guess_is_forgiven_in_each_round_and_a_different_second_deadlocks() {
    let mut table = classic();
    table.dawdle(ADA);
    let forgiven = table.play(ADA, guess(5, "heavy")).unwrap();
    assert_eq!((forgiven.status, forgiven.candidates), (Status::Answering, 20));
    assert_eq!(table.play(ADA, guess(5, "heavy")), Err(ErrorCode::RepeatedGuess));
    assert!(table.play(ADA, guess(1, "heavy")).unwrap().wrong_guesses.is_empty());

    table.dawdle(ADA);
    assert_eq!(table.play(ADA, guess(5, "heavy")).unwrap().status, Status::Answering);
    let lost = table.play(ADA, guess(5, "light")).unwrap();
    assert_eq!((lost.status, lost.round, lost.score), (Status::Deadlocked, 2, 200));
}

#[test]
fn restart_works_at_any_time() {
    let reach: [fn(&mut Table); 4] = [
        |_| {},
        |table| table.dawdle(ADA),
        |table| drop(table.lose(ADA)),
        |table| table.finish(ADA),
    ];
    for reach in reach {
        let mut table = classic();
        let mut fresh = table.run(ADA);
        reach(&mut table);
        fresh.step = table.run(ADA).step + 1;
        assert_eq!(table.play(ADA, restart()), Ok(fresh));
    }
}

#[test]
fn the_shuffled_deal_draws_evenly_and_afresh_at_each_restart() {
    let mut table = Table::solo("shuffled", 7);
    let mut drawn = HashMap::<Fixture, u32>::new();
    for _ in 0..4800 {
        table.play(ADA, weigh(&[1], &[2])).unwrap();
        *drawn.entry(table.fixture(ADA)).or_default() += 1;
        table.play(ADA, restart()).unwrap();
    }
    assert_eq!(drawn.len(), 24);
    assert!(drawn.values().all(|times| (150..250).contains(times)), "{drawn:?}");
}
