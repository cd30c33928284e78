//! Whom a key speaks for.

use serde_json::json;
use weighroom::game::Actor;
use weighroom_protocol::{ErrorCode, Key, PlayerId};

use crate::table::{ADA, BO, HOST, SPECTATOR, Table, seat_key, seated};

#[test]
fn a_key_is_the_hosts_or_a_seats_or_nobodys() {
    let mut table = Table::new(json!({"mode": "race"}), 2, 0);
    table.host(json!({"type": "kick", "player": ADA}));
    let holder = |key: &str| table.room.holder(&Key(key.into()));
    assert_eq!([holder("host"), holder("HOST")], [HOST; 2]);
    assert_eq!(holder(&seat_key(2)), seated(BO));
    assert_eq!([holder(&seat_key(1)), holder(&seat_key(3))], [SPECTATOR; 2]);
}

#[test]
fn a_hello_speaks_for_whoever_holds_its_keys() {
    let mut table = Table::new(json!({"mode": "race"}), 1, 0);
    for (hello, answer) in [
        (json!({}), Ok(SPECTATOR)),
        (json!({"host_key": "host"}), Ok(HOST)),
        (
            json!({"host_key": "host", "seat_key": seat_key(1)}),
            Ok(Actor { host: true, ..seated(ADA) }),
        ),
        (json!({"host_key": "guest"}), Err(ErrorCode::WrongHostKey)),
        (json!({"seat_key": "short"}), Err(ErrorCode::BadSeatKey)),
        (json!({"host_key": "host", "demo": true}), Err(ErrorCode::NotOffered)),
    ] {
        assert_eq!(table.hello(hello.clone()), answer, "{hello}");
    }
}

#[test]
fn a_removed_players_key_is_turned_away_and_their_number_is_not_used_again() {
    let mut table = Table::new(json!({"mode": "race"}), 1, 0);
    let hello = json!({"seat_key": seat_key(1)});
    let still_admitted = |table: &Table| {
        table.room.admits(&serde_json::from_value(hello.clone()).unwrap(), seated(ADA))
    };
    assert!(still_admitted(&table));
    table.host(json!({"type": "kick", "player": ADA}));
    assert!(!still_admitted(&table));
    assert_eq!(table.hello(hello), Err(ErrorCode::Removed));
    assert_eq!(table.hello(json!({"seat_key": seat_key(2)})), Ok(seated(BO)));
}

#[test]
fn the_demonstration_board_takes_no_notice_of_a_seat_key() {
    let mut table = Table::new(json!({"mode": "classroom"}), 1, 0);
    let hello = json!({"host_key": "host", "demo": true, "seat_key": seat_key(1)});
    let actor = table.hello(hello.clone()).unwrap();
    assert_eq!(actor.player, Some(PlayerId::DEMO));
    assert!(table.room.admits(&serde_json::from_value(hello).unwrap(), actor));
}
