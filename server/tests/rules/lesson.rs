//! The rules that a teacher can turn on.

use serde_json::json;
use weighroom::game::standings;
use weighroom::game::view::{self, sight};
use weighroom_protocol::{Ending, ErrorCode, PlayerId, Status};

use crate::moves::{name, restart, weigh};
use crate::table::{ADA, BO, HOST, SPECTATOR, Table, seated};

fn lesson() -> Table {
    Table::playing(json!({"mode": "classroom", "proved_only": true}))
}

#[test]
fn a_lucky_or_lost_round_is_dealt_again_and_nobody_goes_back_to_round_one() {
    let mut table = lesson();
    table.prove(ADA);
    for row in [
        weigh(&[1, 2, 3], &[4, 5, 6]),
        weigh(&[1, 2, 3], &[4, 5, 6]),
        weigh(&[1, 2, 3], &[4, 5, 6]),
    ] {
        table.play(ADA, row).unwrap();
    }
    let lucky = table.play(ADA, name(table.fixture(ADA))).unwrap();
    assert_eq!((lucky.round, lucky.score, lucky.candidates, lucky.last_round), (2, 200, 24, None));
    assert!(lucky.redealt.is_some_and(|report| report.right && !report.proved));

    let lost = table.lose(ADA);
    assert_eq!((lost.round, lost.score, lost.status), (2, 200, Status::Weighing));
    assert!(lost.redealt.is_some_and(|report| !report.right && report.wrong_guesses.len() == 2));
    let place = standings::places(table.room.seats())[0];
    assert_eq!(view::tile(&table.room, &place, &table.away, table.now).setbacks, 2);

    let won = table.prove(ADA);
    assert_eq!((won.round, won.score, won.redealt), (3, 400, None));
    let round = table.results(HOST).rows[0].rounds[1];
    assert_eq!(
        (round.result, round.proved, round.lucky, round.lost),
        (Some(Ending::Proved), 1, 1, 1)
    );
}

#[test]
fn whoever_reaches_a_closed_round_practises_for_no_points_and_no_risk() {
    let mut table = Table::playing(json!({"mode": "classroom", "open_rounds": 1}));
    table.prove(BO);
    table.prove(ADA);
    let run = table.prove(ADA);
    assert_eq!((run.round, run.score, run.practice), (1, 200, true));
    assert_eq!(table.lose(ADA).status, Status::Weighing);
    assert!(table.results(HOST).rows.iter().all(|row| row.wrong_guesses == 0 && row.proved < 2));

    table.follow_plan(BO);
    table.host(json!({"type": "configure", "open_rounds": 3}));
    assert_eq!((table.run(ADA).round, table.run(ADA).practice), (2, false));
    assert_eq!((table.run(BO).round, table.run(BO).practice), (1, true));
    let run = table.play(BO, name(table.fixture(BO))).unwrap();
    assert_eq!((run.round, run.score, run.practice), (2, 200, false));

    table.host(json!({"type": "configure", "open_rounds": 1}));
    let run = table.prove(ADA);
    assert_eq!((run.round, run.score, run.practice), (2, 400, true));
}

#[test]
fn the_demonstration_board_plays_in_any_phase_outside_the_standings() {
    let mut table = Table::new(json!({"mode": "classroom", "open_rounds": 1}), 1, 0);
    assert_eq!(table.hello(json!({"demo": true})), Err(ErrorCode::HostOnly));
    let demo = table.hello(json!({"demo": true, "host_key": "host"})).unwrap().player.unwrap();
    let run = table.play(demo, weigh(&[1, 2, 3, 4], &[5, 6, 7, 8])).unwrap();
    let grid = run.grid.unwrap();
    assert_eq!(
        (grid.len(), grid.iter().filter(|cell| cell.ruled_out_by == Some(1)).count()),
        (24, 16)
    );
    assert_eq!(table.play(demo, json!({"type": "restart", "round": 4})).unwrap().round, 4);
    assert_eq!(table.play(demo, json!({"type": "restart", "round": 0})), Err(ErrorCode::NotFound));
    assert_eq!(table.prove(demo).round, 5);
    assert_eq!(table.results(HOST).rows.len(), 1);
}

#[test]
fn a_pupil_cannot_choose_their_own_round_or_deal() {
    let mut table = lesson();
    for cheat in
        [json!({"type": "restart", "round": 5}), json!({"type": "restart", "deal": "classic"})]
    {
        assert_eq!(table.play(ADA, cheat), Err(ErrorCode::NotOffered));
    }
    assert_eq!(table.play(ADA, restart()).unwrap().grid, None);
}

#[test]
fn only_spectators_and_those_who_have_finished_watch_the_others() {
    let mut table = Table::playing(json!({"mode": "race"}));
    let may_watch_bo = |table: &Table, viewer| sight::check_watch(&table.room, viewer, BO).is_ok();
    assert!(may_watch_bo(&table, SPECTATOR) && !may_watch_bo(&table, seated(ADA)));
    (0..5).for_each(|_| drop(table.prove(ADA)));
    assert!(may_watch_bo(&table, seated(ADA)));
    table.host(json!({"type": "configure", "standings": false}));
    assert!(may_watch_bo(&table, HOST) && !may_watch_bo(&table, SPECTATOR));
    assert!(sight::check_watch(&table.room, HOST, PlayerId(9)).is_err());
}

#[test]
fn a_pupil_is_idle_after_a_minute_of_play_without_a_touch() {
    let mut table = lesson();
    let idle = |table: &Table| {
        view::tile(&table.room, &standings::places(table.room.seats())[0], &table.away, table.now)
            .idle
    };
    table.wait(59_999);
    assert!(!idle(&table));
    table.wait(1);
    assert!(idle(&table));
    table.away.players.insert(ADA, table.now);
    assert!(!idle(&table));
}

#[test]
fn settings_out_of_range_or_out_of_turn_are_refused() {
    let mut table = lesson();
    for (command, code) in [
        (json!({"type": "configure", "open_rounds": 0}), ErrorCode::BadSettings),
        (json!({"type": "configure", "open_rounds": 6}), ErrorCode::BadSettings),
        (json!({"type": "configure", "time_limit_s": 86_401}), ErrorCode::BadSettings),
        (json!({"type": "extend", "seconds": 60}), ErrorCode::BadSettings),
        (json!({"type": "configure", "deal": "classic"}), ErrorCode::WrongPhase),
        (json!({"type": "kick", "player": 0}), ErrorCode::NoSuchPlayer),
        (json!({"type": "spotlight", "player": 9}), ErrorCode::NoSuchPlayer),
    ] {
        assert_eq!(table.send(HOST, command.clone()), Err(code), "{command}");
    }
}
