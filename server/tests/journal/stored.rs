//! What is stored, pinned as literal JSON. Lines are added to `golden/`, and never changed.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};
use tempfile::TempDir;
use weighroom::game::{Event, Record, Room, Setup};
use weighroom::journal::RoomKind::Game;
use weighroom::journal::{Batch, Head, Journal, Sqlite};

use crate::{at, batch, code};

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/journal/golden");
const SETUPS: &str = include_str!("golden/setups.jsonl");
const EVENTS: &str = include_str!("golden/events.jsonl");

fn journal() -> (TempDir, Journal) {
    let folder = tempfile::tempdir().unwrap();
    let store = Sqlite::open(&folder.path().join("db")).unwrap();
    (folder, Journal::new(Arc::new(store)))
}

/// Stores the text of a set-up and of its events as they are, and gives the journal's start.
async fn plant(journal: &Journal, number: usize, setup: &str, events: &[&str]) -> Head {
    journal.store().create(code(number), Game, setup.into(), 0).await.unwrap();
    let head = Head { room: journal.store().find(code(number)).await.unwrap().id, position: 0 };
    journal.store().append(batch(head, events)).await.unwrap();
    head
}

/// A golden file. If it isn't there, `PIN_SNAPSHOT=1` makes it of `actual`.
fn pinned(file: &str, actual: &str) -> String {
    let path = format!("{GOLDEN}/{file}");
    if std::env::var_os("PIN_SNAPSHOT").is_some() && !std::fs::exists(&path).unwrap() {
        std::fs::write(&path, actual).unwrap();
    }
    std::fs::read_to_string(&path).expect("pin it with PIN_SNAPSHOT=1")
}

#[tokio::test]
async fn every_pinned_setup_is_read_and_written_again_to_the_byte() {
    let (_folder, journal) = journal();
    for (number, line) in SETUPS.lines().enumerate() {
        plant(&journal, number, line, &[]).await;
        let (room, ..) = journal.load(code(number)).await.expect(line);
        let (game, host_key) = (room.games.newest(), room.roster.host_key);
        let (rounds, settings) = (game.rules.rounds.clone(), room.settings(game));
        let setup = Setup { mode: room.mode, host_key, rounds, settings };
        journal.create(code(100 + number), &setup, 0).await.unwrap();
        assert_eq!(journal.store().find(code(100 + number)).await.unwrap().setup, line);
    }
}

#[tokio::test]
async fn every_pinned_event_is_read_and_written_again_to_the_byte() {
    let (_folder, journal) = journal();
    let (setup, lines) = (SETUPS.lines().next().unwrap(), Vec::from_iter(EVENTS.lines()));
    let planted = plant(&journal, 1, setup, &lines).await;
    let records = journal.since(&mut at(planted, 0)).await.unwrap();
    let (room, ..) = journal.load(code(1)).await.unwrap();
    // Two mistakes that undo each other would still write the same bytes.
    let meanings =
        String::from_iter(records.iter().map(|it| format!("{:?} {:?}\n", it.game, it.event)));
    assert_eq!(meanings, pinned("meanings.txt", &meanings), "check it, delete it and pin it again");
    assert_eq!(records.len(), lines.len());
    // An erasure rewrites the events before it, so it gets a journal of its own.
    let is_erasure = |it: &(Record, &str)| matches!(it.0.event, Event::NamesErased(_));
    let (erasures, others): (Vec<_>, Vec<_>) = records.into_iter().zip(lines).partition(is_erasure);
    let mut newer_forms = String::new();
    for (number, events) in [(2, erasures), (3, others)] {
        let (records, lines): (Vec<_>, Vec<_>) = events.into_iter().unzip();
        let start = plant(&journal, number, setup, &[]).await;
        journal.append(&mut start.clone(), &records, &room, None).await.unwrap();
        let written = journal.store().read(start).await.unwrap();
        assert_eq!(written.len(), lines.len());
        for (row, line) in written.iter().zip(lines).filter(|(row, line)| row.body != *line) {
            newer_forms += &format!("{line}\n{}\n", row.body);
        }
        assert_eq!(journal.since(&mut start.clone()).await.unwrap(), records);
    }
    // Each line that is now written otherwise, followed by its newer form.
    assert_eq!(newer_forms, pinned("newer-forms.jsonl", &newer_forms));
}

/// The names of all the fields in `room`, even those that its JSON leaves out while they are empty.
fn field_names(room: &Room) -> BTreeSet<String> {
    let text = format!("{room:#?}");
    text.lines().filter_map(|line| Some(line.trim().split_once(": ")?.0.to_owned())).collect()
}

#[tokio::test]
async fn a_snapshot_changes_shape_only_with_its_version() {
    let (_folder, journal) = journal();
    let lines = Vec::from_iter(EVENTS.lines());
    plant(&journal, 1, SETUPS.lines().next().unwrap(), &lines).await;
    let (mut room, mut head, _) = journal.load(code(1)).await.unwrap();
    let filler =
        vec![Record { at: room.latest, game: None, event: Event::CalendarSet(-60_000) }; 4096];
    filler.iter().for_each(|record| _ = room.apply(record));
    journal.append(&mut head, &filler, &room, None).await.unwrap();
    let snapshot = journal.store().find(code(1)).await.unwrap().snapshot.unwrap();
    let (version, state): (u32, Value) = serde_json::from_str(&snapshot.body).unwrap();

    let actual = json!({"fields": field_names(&room), "state": state});
    let pinned = pinned(&format!("snapshot-{version}.jsonl"), &format!("{actual}\n"));
    assert_eq!(actual, pinned.parse::<Value>().unwrap(), "Room changed: raise SNAPSHOT_VERSION");

    // An event that can't be read shows whether a load starts from the snapshot.
    for (number, version, is_used) in [(2, version, true), (3, version + 1, false)] {
        let head = plant(&journal, number, SETUPS.lines().next().unwrap(), &[]).await;
        let body = json!([version, state]).to_string();
        let snapshot = Some(weighroom::journal::Snapshot { position: 1, body });
        journal.store().append(Batch { snapshot, ..batch(head, &["?"]) }).await.unwrap();
        let loaded = journal.load(code(number)).await.ok().map(|(room, ..)| room);
        assert_eq!(loaded.as_ref(), is_used.then_some(&room));
    }
}
