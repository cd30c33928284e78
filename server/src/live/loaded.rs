//! The rooms that are in memory, by their codes.

use std::sync::Arc;

use dashmap::DashMap;
use weighroom_protocol::Code;

use super::inbox::{INBOX_SIZE, Inbox};
use super::queue::Queue;
use crate::metrics::METRICS;

/// The inbox of each room in memory.
#[derive(Clone, Default)]
pub struct LoadedRooms(Arc<DashMap<Code, Inbox>>);

impl LoadedRooms {
    pub fn get(&self, code: Code) -> Option<Inbox> {
        self.0.get(&code).map(|inbox| inbox.clone())
    }

    pub fn all(&self) -> Vec<Inbox> {
        self.0.iter().map(|inbox| inbox.clone()).collect()
    }

    /// A room's inbox. If the room wasn't in memory, the caller gets its new entry too, and must
    /// start its task.
    pub fn get_or_add(&self, code: Code) -> (Inbox, Option<Entry>) {
        let mut added = None;
        let add = || {
            let inbox = Arc::new(Queue::new(INBOX_SIZE));
            METRICS.rooms.inc();
            added = Some(Entry { rooms: self.clone(), code, inbox: inbox.clone() });
            inbox
        };
        let inbox = self.0.entry(code).or_insert_with(add).clone();
        (inbox, added)
    }
}

/// A room's place among the loaded rooms, held by its task. However the task ends, even in a
/// panic, the place goes before the inbox closes, so whoever asks next loads the room afresh.
pub struct Entry {
    rooms: LoadedRooms,
    pub code: Code,
    pub inbox: Inbox,
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.rooms.0.remove(&self.code);
        self.inbox.close();
        METRICS.rooms.dec();
    }
}
