//! How rooms and events are written as text.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Row, Snapshot, StoreError};
use crate::game::{Record, Room};

/// The version of the tables and of the events in them. A newer database is refused.
pub const FORMAT_VERSION: i32 = 1;

/// Raise this when [`Room`] changes shape or meaning. Other versions' snapshots are passed
/// over, which loses nothing: the events are all still there.
const SNAPSHOT_VERSION: u32 = 1;

pub fn encode(value: &impl Serialize) -> Result<String, StoreError> {
    serde_json::to_string(value).map_err(StoreError::failed)
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, StoreError> {
    // The parser's own message can quote the text, which may hold a child's name.
    serde_json::from_str(text).map_err(|_| StoreError::Damaged("its set-up can't be read".into()))
}

pub fn encode_row((record, position): (&Record, u64)) -> Result<Row, StoreError> {
    Ok(Row { position, at: record.at, run: record.event.run(), body: encode(&record.event)? })
}

pub fn decode_row(row: &Row) -> Result<Record, StoreError> {
    let damaged = |_| StoreError::Damaged(format!("event {} can't be read", row.position));
    Ok(Record { at: row.at, event: decode(&row.body).map_err(damaged)? })
}

pub fn encode_snapshot(room: &Room, position: u64) -> Result<Snapshot, StoreError> {
    Ok(Snapshot { position, body: encode(&(SNAPSHOT_VERSION, room))? })
}

pub fn decode_snapshot(snapshot: &Snapshot) -> Option<(Room, u64)> {
    let (version, room): (u32, Room) = decode(&snapshot.body).ok()?;
    (version == SNAPSHOT_VERSION).then_some((room, snapshot.position))
}
