//! A store in memory that is slow, fails, and loses track of its writes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use parking_lot::Mutex;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::sync::mpsc;
use weighroom::game::Millis;
use weighroom::journal::{
    Batch, Head, Heard, Notice, Relay, RoomId, Row, ServerId, Snapshot, Store, StoreError,
    StoredRoom,
};
use weighroom_protocol::{Code, PlayerId};

/// What outlives a crash.
pub struct Disk {
    pub rooms: Vec<Kept>,
    /// Of a hundred operations, how many go wrong.
    pub fault_percent: u32,
    pub faults: u64,
    pub rows_read: usize,
    chance: StdRng,
    listeners: Vec<mpsc::UnboundedSender<Heard>>,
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

    fn goes_wrong(&mut self) -> bool {
        let wrong = self.chance.random_ratio(self.fault_percent, 100);
        self.faults += u64::from(wrong);
        wrong
    }
}

/// One process's way to the disk.
pub struct Mount {
    disk: Arc<Mutex<Disk>>,
    crashed: AtomicBool,
    /// Its place among the listeners, and what it has been told.
    ear: Option<(usize, tokio::sync::Mutex<mpsc::UnboundedReceiver<Heard>>)>,
}

impl Mount {
    pub fn new(disk: &Arc<Mutex<Disk>>) -> Arc<Self> {
        Arc::new(Self { disk: Arc::clone(disk), crashed: AtomicBool::new(false), ear: None })
    }

    /// One that swaps notices with others like it. They come late, out of order, or never.
    pub fn shared(disk: &Arc<Mutex<Disk>>) -> Arc<Self> {
        let (listener, told) = mpsc::unbounded_channel();
        let listeners = &mut disk.lock().listeners;
        let ear = Some((listeners.len(), told.into()));
        listeners.push(listener);
        Arc::new(Self { disk: Arc::clone(disk), crashed: AtomicBool::new(false), ear })
    }

    /// From now on, this process changes nothing and learns nothing.
    pub fn crash(&self) {
        self.crashed.store(true, Ordering::Relaxed);
    }

    async fn delay(&self) -> Result<(), StoreError> {
        let millis = self.disk.lock().chance.random_range(0..20);
        tokio::time::sleep(Duration::from_millis(millis)).await;
        if self.crashed.load(Ordering::Relaxed) {
            Err(StoreError::Unknown("crashed".into()))
        } else {
            Ok(())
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
    async fn create(&self, code: Code, setup: String, _: Millis) -> Result<(), StoreError> {
        self.disk.lock().rooms.push(Kept { code, setup, rows: Vec::new(), snapshot: None });
        Ok(())
    }

    async fn find(&self, code: Code) -> Result<StoredRoom, StoreError> {
        self.access(|disk| {
            let (id, kept) = (0..).zip(&disk.rooms).find(|(_, kept)| kept.code == code).unwrap();
            let (setup, snapshot) = (kept.setup.clone(), kept.snapshot.clone());
            Ok(StoredRoom { id: RoomId(id), setup, snapshot, used_at: 0 })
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

    async fn history(&self, room: RoomId, _: Option<PlayerId>) -> Result<Vec<Row>, StoreError> {
        self.read(Head { room, position: 0 }).await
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

    async fn expire(&self, _: Millis) -> Result<Vec<Code>, StoreError> {
        unreachable!("no simulation expires a room")
    }

    async fn count(&self) -> Result<u64, StoreError> {
        Ok(self.disk.lock().rooms.len() as u64)
    }

    async fn probe(&self) -> Result<(), StoreError> {
        self.access(|_| Ok(())).await
    }

    fn relay(&self) -> Option<&dyn Relay> {
        self.ear.as_ref().map(|_| self as &dyn Relay)
    }
}

#[async_trait]
impl Relay for Mount {
    fn send(&self, notice: Notice) {
        let (me, mut disk) = (self.ear.as_ref().unwrap().0, self.disk.lock());
        if self.crashed.load(Ordering::Relaxed) || disk.goes_wrong() {
            return;
        }
        let delay = Duration::from_millis(disk.chance.random_range(0..50));
        let mut others = disk.listeners.clone();
        others.remove(me);
        let heard = Heard::Notices(ServerId(me as u64), vec![notice]);
        tokio::spawn(async move {
            tokio::time::sleep(delay).await;
            others.iter().for_each(|other| drop(other.send(heard.clone())));
        });
    }

    async fn hear(&self) -> Option<Heard> {
        self.ear.as_ref()?.1.lock().await.recv().await
    }
}
