//! The journal in PostgreSQL, which any number of servers can share.

mod batches;
mod clock;
mod copy;
mod health;
mod hold;
mod listener;
mod migrate;
mod open;
mod open_error;
mod payload;
mod pool;
mod pooler;
mod queries;
mod tls;
mod upkeep;
mod url;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use health::Health;
use hold::Lock;
use listener::Listener;
use open_error::OpenError;
use pool::Pool;
use sqlx::{Connection, query_as};
use tokio::sync::{Mutex, mpsc};
use tokio_util::task::AbortOnDropHandle;
use weighroom_protocol::{Code, PlayerId};

use super::batcher::Batcher;
use super::erasing::Eraser;
use super::{
    Batch, Head, Hold, Incoming, ListedRoom, Notice, Relay, RoomId, RoomKind, Row, ServerId,
    Snapshot, Store, StoreError, StoredRoom,
};
use crate::game::Millis;

/// Connections for loads, locks and whatever else a room does alone.
const POOL_SIZE: usize = 5;
/// Connections for histories, counting and erasing, which no move waits for.
const SLOW_POOL_SIZE: usize = 3;
/// How many payloads can wait to be handed out before more are dropped.
const INCOMING_BACKLOG: usize = 1024;
/// Under load, notices and health checks go out this far apart, so that their commits are few. One
/// that has notices takes a lock on the whole database.
const SPACING: Duration = Duration::from_millis(2);

/// A PostgreSQL database.
pub struct Postgres {
    appends: Batcher<Batch, ()>,
    reads: Batcher<Head, Vec<Row>>,
    notices: Batcher<Notice, ()>,
    probes: Batcher<(), ()>,
    pool: Pool,
    slow: Pool,
    eraser: Eraser,
    health: Arc<Health>,
    incoming: Mutex<mpsc::Receiver<Incoming>>,
    _listening: AbortOnDropHandle<()>,
}

impl Postgres {
    /// Connects to the database at `url`, and makes or migrates its tables if need be.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        let options = open::options(url)?;
        open::for_writing(&options).await?.close().await?;
        let open::Options { driver: options, patience } = options;

        let (server, health) = (ServerId(rand::random()), Arc::new(Health::new()));
        let pool = Pool::new(&options, POOL_SIZE, &health)?;
        let slow = Pool::new(&options, SLOW_POOL_SIZE, &health)?;
        // Each batcher has a connection of its own, so that no slow query can keep every room waiting.
        let dedicated = || Pool::new(&options, 1, &health);
        let (appends, reads, notices) = (dedicated()?, dedicated()?, dedicated()?);
        let (probes, for_moves) = (pool.clone(), [appends.clone(), reads.clone()]);
        let (sender, incoming) = mpsc::channel(INCOMING_BACKLOG);
        let pools = [&pool, &slow, &appends, &reads, &notices].map(Pool::clone).to_vec();
        let listener =
            Listener { options, server, health: Arc::clone(&health), pools, incoming: sender };
        let connection = listener.connect(patience).await?;
        Ok(Self {
            appends: Batcher::start(Duration::ZERO, move |all| {
                batches::append(appends.clone(), all)
            }),
            reads: Batcher::start(Duration::ZERO, move |all| batches::read(reads.clone(), all)),
            notices: Batcher::start(SPACING, move |all| {
                batches::notify(notices.clone(), server, all)
            }),
            probes: Batcher::start(SPACING, move |all| {
                batches::probe(probes.clone(), for_moves.clone(), all)
            }),
            pool,
            eraser: Eraser::start(slow.clone()),
            slow,
            health,
            incoming: Mutex::new(incoming),
            _listening: AbortOnDropHandle::new(tokio::spawn(listener.run(connection))),
        })
    }
}

#[async_trait]
impl Store for Postgres {
    async fn create(
        &self,
        code: Code,
        kind: RoomKind,
        setup: String,
        now: Millis,
    ) -> Result<(), StoreError> {
        let made = self.pool.write(queries::create(code, kind, &setup, now)).await?;
        if made.is_empty() { Err(StoreError::Conflict) } else { Ok(()) }
    }

    async fn find(&self, code: Code) -> Result<StoredRoom, StoreError> {
        let found = self.pool.read(queries::find(code)).await?.pop();
        found.map(queries::stored_room).ok_or(StoreError::NoSuchRoom)
    }

    async fn read(&self, head: Head) -> Result<Vec<Row>, StoreError> {
        self.reads.run(head).await
    }

    async fn range(
        &self,
        after: Head,
        through: u64,
        run: Option<PlayerId>,
    ) -> Result<Vec<Row>, StoreError> {
        let rows = self.slow.read(queries::range(after, through, run)).await?;
        Ok(rows.into_iter().map(queries::row).collect())
    }

    async fn save_checkpoint(
        &self,
        room: RoomId,
        game: u32,
        snapshot: Snapshot,
    ) -> Result<(), StoreError> {
        let saved = self.slow.write(queries::save_checkpoint(room, game, snapshot)).await?;
        if saved.is_empty() { Err(StoreError::NoSuchRoom) } else { Ok(()) }
    }

    async fn checkpoint(&self, room: RoomId, game: u32) -> Result<Option<Snapshot>, StoreError> {
        let found = self.slow.read(queries::checkpoint(room, game)).await?.pop();
        Ok(found.map(|(position, body)| Snapshot { position: position as u64, body }))
    }

    async fn append(&self, batch: Batch) -> Result<(), StoreError> {
        self.appends.run(batch).await
    }

    async fn hold(&self, room: RoomId) -> Result<Option<Box<dyn Hold>>, StoreError> {
        Ok(Some(Box::new(Lock::take(&self.pool, room).await?)))
    }

    async fn touch(&self, room: RoomId, now: Millis) -> Result<(), StoreError> {
        let touch =
            query_as("UPDATE weighroom.rooms SET used_at = $1 WHERE id = $2 AND used_at < $1");
        self.pool.write::<()>(touch.bind(now as i64).bind(room.0)).await.map(drop)
    }

    async fn delete(&self, code: Code) -> Result<(), StoreError> {
        let delete = query_as("DELETE FROM weighroom.rooms WHERE code = $1");
        self.pool.write::<()>(delete.bind(code.to_string())).await?;
        self.eraser.begin().await;
        Ok(())
    }

    fn wake_eraser(&self) {
        self.eraser.wake();
    }

    async fn expire(&self, kind: RoomKind, cutoff: Millis) -> Result<Vec<Code>, StoreError> {
        let codes = self.slow.write(queries::expire(kind, cutoff)).await?;
        if !codes.is_empty() {
            self.eraser.begin().await;
        }
        Ok(codes.iter().filter_map(|(code,)| code.parse().ok()).collect())
    }

    async fn check_clock(&self, now: Millis) -> Result<Millis, StoreError> {
        upkeep::check_clock(&self.slow, now).await
    }

    async fn count(&self) -> Result<u64, StoreError> {
        Ok(self.slow.read(queries::count()).await?.pop().map_or(0, |(n,)| n.unsigned_abs()))
    }

    async fn list(&self, kind: RoomKind, after: RoomId) -> Result<Vec<ListedRoom>, StoreError> {
        let rooms = self.slow.read(queries::list(kind, after)).await?;
        rooms.into_iter().map(ListedRoom::read).collect()
    }

    async fn count_erasures(&self) -> Result<u64, StoreError> {
        let counted = self.slow.read(queries::count_erasures()).await?.pop();
        Ok(counted.map_or(0, |(n,)| n.unsigned_abs()))
    }

    async fn finish_erasing(&self) -> Result<(), StoreError> {
        self.eraser.finish().await
    }

    async fn probe(&self) -> Result<(), StoreError> {
        self.probes.run(()).await
    }

    async fn format(&self) -> Result<i32, StoreError> {
        let found = self.pool.read(query_as("SELECT version FROM weighroom.format")).await?.pop();
        found.map(|(format,)| format).ok_or_else(|| StoreError::failed("no format is recorded"))
    }

    fn now(&self) -> Millis {
        self.health.now()
    }

    fn relay(&self) -> Option<&dyn Relay> {
        Some(self)
    }
}

#[async_trait]
impl Relay for Postgres {
    fn send(&self, notice: Notice) {
        self.notices.post(notice);
    }

    async fn receive(&self) -> Option<Incoming> {
        self.incoming.lock().await.recv().await
    }
}
