//! A store in memory that is slow, fails, and loses track of its writes.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use parking_lot::Mutex;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::sync::mpsc;
use weighroom::game::Millis;
use weighroom::journal::{
    Batch, Head, Incoming, Relay, RoomId, RoomKind, Row, Snapshot, Store, StoreError, StoredRoom,
};
use weighroom_protocol::{Code, PlayerId};

use crate::relay::Ear;

/// What outlives a crash.
pub struct Disk {
    pub rooms: Vec<Kept>,
    /// Of a hundred operations, how many go wrong.
    pub fault_percent: u32,
    pub faults: u64,
    pub rows_read: usize,
    pub chance: StdRng,
    pub listeners: Vec<mpsc::UnboundedSender<Incoming>>,
}

pub struct Kept {
    pub code: Code,
    pub rows: Vec<Row>,
    pub snapshot: Option<Snapshot>,
    setup: String,
}

impl Disk {
    pub fn new(seed: u64) -> Arc<Mutex<Self>> {
        let chance = StdRng::seed_from_u64(seed);
        Arc::new(Mutex::new(Self {
            rooms: Vec::new(),
            fault_percent: 0,
            faults: 0,
            rows_read: 0,
            chance,
            listeners: Vec::new(),
        }))
    }

    pub fn goes_wrong(&mut self) -> bool {
        let wrong = self.chance.random_ratio(self.fault_percent, 100);
        self.faults += u64::from(wrong);
        wrong
    }
}

/// One process's way to the disk.
pub struct Mount {
    pub disk: Arc<Mutex<Disk>>,
    pub ear: Option<Ear>,
    state: Mutex<State>,
}

#[derive(Clone, Copy)]
pub enum State {
    Up,
    /// The process changes nothing and hears nothing, and knows it.
    CutOff,
    /// It changes nothing and learns nothing.
    Crashed,
}

impl Mount {
    pub fn new(disk: &Arc<Mutex<Disk>>) -> Arc<Self> {
        Arc::new(Self { disk: Arc::clone(disk), state: Mutex::new(State::Up), ear: None })
    }

    /// One that swaps notices with others like it.
    pub fn shared(disk: &Arc<Mutex<Disk>>) -> Arc<Self> {
        Arc::new(Self {
            disk: Arc::clone(disk),
            state: Mutex::new(State::Up),
            ear: Some(Ear::on(disk)),
        })
    }

    pub fn set(&self, state: State) {
        *self.state.lock() = state;
    }

    pub fn is_up(&self) -> bool {
        matches!(*self.state.lock(), State::Up)
    }

    async fn delay(&self) -> Result<(), StoreError> {
        let millis = self.disk.lock().chance.random_range(0..20);
        tokio::time::sleep(Duration::from_millis(millis)).await;
        match *self.state.lock() {
            State::Up => Ok(()),
            State::CutOff => Err(StoreError::failed("cut off")),
            State::Crashed => Err(StoreError::Unknown("crashed".into())),
        }
    }

    async fn access<T>(
        &self,
        work: impl FnOnce(&mut Disk) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.delay().await?;
        if self.disk.lock().goes_wrong() {
            return Err(StoreError::failed("injected"));
        }
        let done = work(&mut self.disk.lock());
        self.delay().await?;
        done
    }
}

#[async_trait]
impl Store for Mount {
    async fn create(
        &self,
        code: Code,
        _: RoomKind,
        setup: String,
        _: Millis,
    ) -> Result<(), StoreError> {
        self.disk.lock().rooms.push(Kept { code, setup, rows: Vec::new(), snapshot: None });
        Ok(())
    }

    async fn find(&self, code: Code) -> Result<StoredRoom, StoreError> {
        self.access(|disk| {
            let (id, kept) = (0..).zip(&disk.rooms).find(|(_, kept)| kept.code == code).unwrap();
            let (setup, snapshot) = (kept.setup.clone(), kept.snapshot.clone());
            Ok(StoredRoom { id: RoomId(id), setup, snapshot, used_at: 0, due_at: 0 })
        })
        .await
    }

    async fn read(&self, head: Head) -> Result<Vec<Row>, StoreError> {
        self.access(|disk| {
            let rows = disk.rooms[head.room.0 as usize].rows[head.position as usize..].to_vec();
            disk.rows_read += rows.len();
            Ok(rows)
        })
        .await
    }

    async fn range(
        &self,
        after: Head,
        through: u64,
        _: Option<PlayerId>,
    ) -> Result<Vec<Row>, StoreError> {
        self.access(|disk| {
            let rows = disk.rooms[after.room.0 as usize].rows.iter().take(through as usize);
            let rows: Vec<_> = rows.skip(after.position as usize).cloned().collect();
            disk.rows_read += rows.len();
            Ok(rows)
        })
        .await
    }

    async fn append(&self, batch: Batch) -> Result<(), StoreError> {
        self.access(|disk| {
            let unknown = disk.goes_wrong();
            let lost = unknown && disk.chance.random_bool(0.5);
            let kept = &mut disk.rooms[batch.head.room.0 as usize];
            if kept.rows.len() as u64 != batch.head.position {
                return Err(StoreError::Conflict);
            }
            if !lost {
                kept.rows.extend(batch.rows);
                kept.snapshot = batch.snapshot.or(kept.snapshot.take());
            }
            if unknown { Err(StoreError::Unknown("injected".into())) } else { Ok(()) }
        })
        .await
    }

    async fn touch(&self, _: RoomId, _: Millis) -> Result<(), StoreError> {
        Ok(())
    }

    async fn delete(&self, _: Code) -> Result<(), StoreError> {
        unreachable!("no simulation deletes a room")
    }

    async fn expire(&self, _: RoomKind, _: Millis) -> Result<Vec<Code>, StoreError> {
        Ok(Vec::new())
    }

    async fn count(&self) -> Result<u64, StoreError> {
        let count = self.disk.lock().rooms.len() as u64;
        // The answer takes a moment to come, and may be out of date by then.
        tokio::task::yield_now().await;
        Ok(count)
    }

    async fn probe(&self) -> Result<(), StoreError> {
        self.access(|_| Ok(())).await
    }

    fn relay(&self) -> Option<&dyn Relay> {
        self.ear.as_ref().map(|_| self as &dyn Relay)
    }
}
