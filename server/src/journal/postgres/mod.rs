//! The journal in PostgreSQL, which any number of servers can share.

mod copy;
mod hold;
mod listener;
mod open;
mod payload;
mod pool;
mod pulse;
mod queries;
mod trips;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use hold::Lock;
use listener::Listener;
use open::OpenError;
use pool::Pool;
use pulse::Pulse;
use sqlx::{Connection, query_as};
use tokio::sync::{Mutex, mpsc};
use tokio_util::task::AbortOnDropHandle;
use weighroom_protocol::{Code, PlayerId};

use super::group::{COMMIT_SPACING, Group};
use super::{
    Batch, Head, Heard, Hold, Notice, Relay, RoomId, Row, ServerId, Store, StoreError, StoredRoom,
};
use crate::game::Millis;

/// Connections for locks, histories and whatever else a room does alone.
const ERRAND_CONNECTIONS: usize = 8;
/// How many payloads can wait to be handed out before more are dropped.
const HEARD_BACKLOG: usize = 1024;
/// Under load, notices go out this far apart, so that few commits take NOTIFY's lock.
const NOTICE_SPACING: Duration = Duration::from_millis(2);

/// A PostgreSQL database.
pub struct Postgres {
    appends: Group<Batch, ()>,
    reads: Group<Head, Vec<Row>>,
    notices: Group<Notice, ()>,
    probes: Group<(), ()>,
    errands: Pool,
    pulse: Arc<Pulse>,
    heard: Mutex<mpsc::Receiver<Heard>>,
    _listening: AbortOnDropHandle<()>,
}

impl Postgres {
    /// Connects to the database at `url`, and makes its tables if need be.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        let options = open::options(url)?;
        open::for_writing(&options).await?.close().await?;

        let (server, pulse) = (ServerId(rand::random()), Arc::new(Pulse::new()));
        let errands = Pool::new(&options, ERRAND_CONNECTIONS, &pulse)?;
        // A connection each, so that no errand can keep every room waiting.
        let own = || Pool::new(&options, 1, &pulse);
        let (appends, reads, notices) = (own()?, own()?, own()?);
        let probes = errands.clone();
        let (hearing, heard) = mpsc::channel(HEARD_BACKLOG);
        let listener = Listener { options, server, pulse: Arc::clone(&pulse), heard: hearing };
        let connection = listener.connect(open::WAIT_FOR_CONNECTION).await?;
        Ok(Self {
            appends: Group::start(COMMIT_SPACING, move |all| trips::append(appends.clone(), all)),
            reads: Group::start(Duration::ZERO, move |all| trips::read(reads.clone(), all)),
            notices: Group::start(NOTICE_SPACING, move |all| {
                trips::notify(notices.clone(), server, all)
            }),
            probes: Group::start(COMMIT_SPACING, move |all| trips::probe(probes.clone(), all)),
            errands,
            pulse,
            heard: Mutex::new(heard),
            _listening: AbortOnDropHandle::new(tokio::spawn(listener.run(connection))),
        })
    }
}

#[async_trait]
impl Store for Postgres {
    async fn create(&self, code: Code, setup: String, now: Millis) -> Result<(), StoreError> {
        let made = self.errands.write(queries::create(code, &setup, now)).await?;
        if made.is_empty() { Err(StoreError::Conflict) } else { Ok(()) }
    }

    async fn find(&self, code: Code) -> Result<StoredRoom, StoreError> {
        let found = self.errands.read(queries::find(code)).await?.pop();
        found.map(queries::stored_room).ok_or(StoreError::NoSuchRoom)
    }

    async fn read(&self, head: Head) -> Result<Vec<Row>, StoreError> {
        self.reads.run(head).await
    }

    async fn history(&self, room: RoomId, run: Option<PlayerId>) -> Result<Vec<Row>, StoreError> {
        let rows = self.errands.read(queries::history(room, run)).await?;
        Ok(rows.into_iter().map(queries::row).collect())
    }

    async fn append(&self, batch: Batch) -> Result<(), StoreError> {
        self.appends.run(batch).await
    }

    async fn hold(&self, room: RoomId) -> Result<Option<Box<dyn Hold>>, StoreError> {
        Ok(Some(Box::new(Lock::take(&self.errands, room).await?)))
    }

    async fn touch(&self, room: RoomId, now: Millis) -> Result<(), StoreError> {
        let touch =
            query_as("UPDATE weighroom.rooms SET used_at = $1 WHERE id = $2 AND used_at < $1");
        self.errands.write::<()>(touch.bind(now as i64).bind(room.0)).await.map(drop)
    }

    async fn delete(&self, code: Code) -> Result<(), StoreError> {
        let delete = query_as("DELETE FROM weighroom.rooms WHERE code = $1");
        self.errands.write::<()>(delete.bind(code.to_string())).await.map(drop)
    }

    async fn expire(&self, cutoff: Millis) -> Result<Vec<Code>, StoreError> {
        let codes = self.errands.write(queries::expire(cutoff)).await?;
        Ok(codes.iter().filter_map(|(code,)| code.parse().ok()).collect())
    }

    async fn count(&self) -> Result<u64, StoreError> {
        Ok(self.errands.read(queries::count()).await?.pop().map_or(0, |(n,)| n.unsigned_abs()))
    }

    async fn probe(&self) -> Result<(), StoreError> {
        self.probes.run(()).await
    }

    fn now(&self) -> Millis {
        self.pulse.now()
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

    async fn hear(&self) -> Option<Heard> {
        self.heard.lock().await.recv().await
    }
}
