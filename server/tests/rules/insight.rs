use serde_json::json;
use weighroom::game::{Room, view};
use weighroom_protocol::{FirstTry, Mistake};

use crate::moves::{restart, weigh};
use crate::table::{ADA, BO, CY, HOST, SPECTATOR, Table};

#[test]
fn the_insight_counts_openings_lost_wins_and_mistakes() {
    let mut table = Table::playing(json!({"mode": "classroom", "deal": "classic"}));
    table.prove(ADA);
    table.play(BO, weigh(&[1, 2, 3, 4, 5, 6], &[7, 8, 9, 10, 11, 12])).unwrap();
    table.play(BO, restart()).unwrap();
    table.play(BO, weigh(&[1, 2, 3, 4], &[5, 6, 7, 8])).unwrap();
    table.play(CY, weigh(&[5, 6, 7, 8], &[9, 10, 11, 12])).unwrap();
    table.play(CY, weigh(&[1, 2], &[3, 4])).unwrap();

    let start = Room::new(table.room.code, (*table.room.setup).clone());
    let insight = |viewer| view::insight(&table.room, (start.clone(), &table.journal), 1, viewer);
    let (round, pupils) = (&insight(HOST).rounds[0], insight(HOST).pupils);
    let openings: Vec<_> =
        round.openings.iter().map(|each| (each.per_pan, each.tries, each.keeps_win)).collect();
    assert_eq!(openings, [(4, 3, true), (6, 1, false)]);
    assert_eq!((&round.lost_at[..], round.proved), (&[1, 1, 0][..], 1));
    assert_eq!(pupils[1].first_tries[..2], [Some(FirstTry { per_pan: 6, lost_at: Some(1) }), None]);
    assert_eq!(pupils[1].mistakes[0].mistake, Mistake::Halving);
    assert_eq!(pupils[2].first_tries[0], Some(FirstTry { per_pan: 4, lost_at: Some(2) }));
    assert!(pupils[0].mistakes.is_empty() && insight(SPECTATOR).pupils.is_empty());
}
