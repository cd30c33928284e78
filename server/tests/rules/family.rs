//! Other puzzles, the adversary, and help.

use serde_json::{Value, json};
use weighroom::game::{KeyHash, Setup, sets};
use weighroom_protocol::{Deal, ErrorCode, HintLevel, Key, Puzzle, ServerMessage, Status};

use crate::moves::{guess, name, weigh};
use crate::table::{ADA, HOST, Table, seated};

fn check(request: Value) -> Result<Setup, ErrorCode> {
    let request = serde_json::from_value(request).unwrap();
    Setup::check(&request, KeyHash::of(&Key(String::new()))).map_err(|refusal| refusal.code)
}

#[test]
fn every_ready_made_set_makes_a_room_and_a_lesson_starts_on_the_ladder() {
    for set in sets::all() {
        assert_eq!(check(json!({"mode": "race", "rounds": set.rounds})).unwrap().rounds.len(), 5);
    }
    let rounds = check(json!({"mode": "classroom", "preset": "lesson"})).unwrap().rounds;
    let ladder: Vec<_> =
        rounds.iter().map(|round| (round.puzzle.coins, round.puzzle.weighings)).collect();
    assert_eq!(ladder, [(3, 1), (9, 2), (3, 2), (10, 3), (12, 3)]);
}

#[test]
fn a_rounds_own_deal_comes_first_and_the_classic_deal_needs_the_classic_rounds() {
    let rounds = json!([{"coins": 9, "variant": "heavy"}, {"coins": 12, "variant": "either", "deal": "adversary"}]);
    let setup = check(json!({"mode": "solo", "rounds": rounds})).unwrap();
    assert_eq!([setup.rounds[0].deal, setup.rounds[1].deal], [Deal::Shuffled, Deal::Adversary]);
    assert_eq!(setup.rounds[1].puzzle, Puzzle::CLASSIC);
    for (bad, code) in [
        (json!({"mode": "solo", "rounds": rounds, "deal": "classic"}), ErrorCode::BadSettings),
        (json!({"mode": "solo", "rounds": []}), ErrorCode::BadSettings),
        (json!({"mode": "solo", "rounds": vec![&rounds[0]; 11]}), ErrorCode::BadSettings),
        (
            json!({"mode": "solo", "rounds": [{"coins": 2, "variant": "either"}]}),
            ErrorCode::BadPuzzle,
        ),
    ] {
        assert_eq!(check(bad), Err(code));
    }
}

#[test]
fn against_the_adversary_luck_cannot_win_and_nothing_is_forgiven() {
    for seed in 0..20 {
        let mut table = Table::solo("adversary", seed);
        table.follow_plan(ADA);
        let proved = table.room.seat(ADA).unwrap().run.candidates(&table.room.setup).fixtures()[0];
        assert_eq!(table.play(ADA, name(proved)).unwrap().score, 200);
        table.dawdle(ADA);
        assert_eq!(table.run(ADA).candidates, 20);
        assert_eq!(table.play(ADA, guess(1, "heavy")).unwrap().status, Status::Deadlocked);
    }
}

#[test]
fn the_adversary_breaks_ties_at_random() {
    let outcomes = (0..30).map(|seed| {
        let run = Table::solo("adversary", seed).play(ADA, weigh(&[1, 2, 3, 4], &[5, 6, 7, 8]));
        run.unwrap().weighings[0].outcome
    });
    assert_eq!(outcomes.collect::<std::collections::HashSet<_>>().len(), 3);
}

#[test]
fn help_needs_the_hosts_leave_takes_no_step_and_counts_once_for_each_weighing() {
    let mut table = Table::playing(json!({"mode": "classroom"}));
    let hint = |step| json!({"type": "hint", "step": step, "level": "split", "pans": {"left": [1], "right": [2]}});
    let load_plan = |step| json!({"type": "load_plan", "step": step});
    assert_eq!(table.send(seated(ADA), hint(0)), Err(ErrorCode::NotOffered));
    table.send(seated(ADA), load_plan(0)).unwrap();
    assert_eq!(table.results(HOST).rows[0].rounds[0].plan_loads, 0);

    table.host(json!({"type": "configure", "hints": true, "plan": true}));
    for _ in 0..2 {
        let Ok(Some(ServerMessage::Hint(given))) = table.send(seated(ADA), hint(0)) else {
            panic!()
        };
        assert_eq!(
            (given.level, given.split.unwrap().balanced, given.best),
            (HintLevel::Split, 20, None)
        );
        table.send(seated(ADA), load_plan(0)).unwrap();
    }
    // The plan's own pans, with no press.
    table.follow_plan(ADA);
    assert_eq!(table.send(seated(ADA), hint(0)), Err(ErrorCode::Stale));
    assert_eq!(table.send(seated(ADA), hint(3)), Err(ErrorCode::NoWeighingsLeft));
    let round = table.results(HOST).rows[0].rounds[0];
    assert_eq!((round.hints, round.plan_loads), (1, 1));
}
