//! The results of this game and of earlier ones.

use serde_json::json;
use weighroom::game::view;
use weighroom_protocol::Ending;

use crate::moves::{name, restart};
use crate::table::{ADA, BO, CY, HOST, SPECTATOR, Table, seated};

#[test]
fn a_round_is_reported_by_its_best_try() {
    let mut table = Table::playing(json!({"mode": "race", "deal": "classic"}));
    table.dawdle(ADA);
    table.play(ADA, name(table.fixture(ADA))).unwrap();
    table.play(ADA, restart()).unwrap();
    table.lose(ADA);
    let row = &table.results(HOST).rows[0];
    let endings: Vec<_> = row.rounds.iter().map(|round| round.result).collect();
    assert_eq!(endings, [Some(Ending::Lucky), None, None, None, None]);
    assert_eq!((row.proved, row.lucky, row.wrong_guesses), (0, 1, 2));
}

#[test]
fn while_the_standings_are_hidden_a_pupil_gets_their_own_row_and_no_rank() {
    let table = Table::playing(json!({"mode": "classroom", "standings": false}));
    let shown = |viewer| {
        let results = table.results(viewer);
        (results.hidden, Vec::from_iter(results.rows.iter().map(|row| (row.player, row.rank))))
    };
    assert_eq!(shown(HOST), (false, vec![(ADA, Some(1)), (BO, Some(1)), (CY, Some(1))]));
    assert_eq!(shown(seated(BO)), (true, vec![(BO, None)]));
    assert_eq!(shown(SPECTATOR), (true, vec![]));
}

#[test]
fn a_row_offers_a_replay_once_play_has_begun_to_those_who_may_see_it() {
    let mut table = Table::new(json!({"mode": "classroom", "watching": false}), 2, 0);
    let offered = |table: &Table| {
        Vec::from_iter(table.results(seated(ADA)).rows.iter().map(|row| row.replay))
    };
    assert_eq!(offered(&table), [false, false]);
    table.begin();
    assert_eq!(offered(&table), [true, false]);
}

#[test]
fn an_earlier_game_keeps_its_scores_but_follows_later_renames_and_removals() {
    let mut table = Table::playing(json!({"mode": "race"}));
    table.prove(BO);
    table.play_again();
    table.finish(BO);
    table.host(json!({"type": "rename", "player": BO, "name": "Bo"}));
    table.host(json!({"type": "kick", "player": CY}));

    let (start, journal) = table.history();
    let results = view::results(&table.room, &view::past_game(start, journal, 1, |_, _| {}), HOST);
    let scores: Vec<_> = results.rows.iter().map(|row| (row.player, row.score)).collect();
    assert_eq!((results.game, results.games, &results.rows[0].name[..]), (1, 2, "Bo"));
    assert_eq!(scores, [(BO, 200), (ADA, 0)]);
}
