//! The journal in one SQLite file.

mod backup;
mod clock;
mod copy;
mod deletions;
mod erase;
mod erase_names;
mod file;
mod migrate;
mod open_error;
mod queries;
mod reserve;
mod thread;
mod upgrade_copies;
mod writer;

use std::path::{Path, PathBuf};

use async_trait::async_trait;
use backup::IfPresent;
use deletions::Deletions;
pub use open_error::OpenError;
use reserve::Reserve;
use rusqlite::{Connection, ErrorCode};
use thread::ConnectionThread;
use weighroom_protocol::{Code, PlayerId};
use writer::Writer;

use super::erasing::Eraser;
use super::expiry_clock::ExpiryClock;
use super::{
    Batch, Head, ListedRoom, RoomId, RoomKind, Row, Snapshot, Store, StoreError, StoredRoom,
};
use crate::game::Millis;

/// A SQLite database.
pub struct Sqlite {
    path: PathBuf,
    deletions: Deletions,
    eraser: Eraser,
    loads: Reader,
    histories: Reader,
    // The writer is the last field, so that it closes last and folds the write-ahead log into the file.
    writer: Writer,
}

impl Sqlite {
    /// Copies the database at `path`, as it is at one moment, to a new file. It may be in use.
    pub fn back_up(path: &Path, copy: &Path) -> Result<(), OpenError> {
        backup::write(&file::open_for_reading(path)?, copy, IfPresent::Fail)
    }

    /// Opens the database at `path`, making it or migrating it if need be.
    /// It must be called inside a Tokio runtime.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let writer = Writer::start(ConnectionThread::start(file::open_for_writing(path)?)?);
        let folder = backup::folder_of(path)?;
        backup::remove_unfinished(&folder);
        let (loads, histories) = (Reader::open(path)?, Reader::open(path)?);
        let mut reserve = Reserve::new(folder);
        reserve.fill().ok();
        let deletions = Deletions::new(writer.turns(), path.into(), reserve);
        let eraser = Eraser::start(deletions.clone());
        Ok(Self { path: path.into(), deletions, eraser, loads, histories, writer })
    }

    /// The copies of the database at `path` that are kept from before its migrations.
    pub(crate) fn upgrade_copies(path: &Path) -> Vec<PathBuf> {
        upgrade_copies::list(path).collect()
    }

    /// Runs `work` off the async workers, and not on the writer's turn, since it may be slow.
    async fn on_upgrade_copies(&self, work: fn(&Path, Millis), time: Millis) {
        let path = self.path.clone();
        tokio::task::spawn_blocking(move || work(&path, time)).await.ok();
    }

    async fn save_clock(&self, clock: &ExpiryClock, now: Millis) -> Result<(), StoreError> {
        let readings = clock.encode();
        let save =
            move |db: &Connection| db.execute("UPDATE expiry_clock SET readings = ?", [&readings]);
        self.writer.turns().take(|db| writer::transact(db, save)).await?;
        if clock.is_surely_not_behind() {
            self.on_upgrade_copies(upgrade_copies::backdate, now).await;
            let backdate =
                move |db: &mut Connection| writer::transact(db, |db| queries::backdate(db, now));
            while self.writer.turns().take(backdate).await? > 0 {}
        }
        Ok(())
    }
}

#[async_trait]
impl Store for Sqlite {
    async fn create(
        &self,
        code: Code,
        kind: RoomKind,
        setup: String,
        now: Millis,
    ) -> Result<(), StoreError> {
        self.writer.write(move |db| queries::create(db, code, kind, &setup, now)).await
    }

    async fn find(&self, code: Code) -> Result<StoredRoom, StoreError> {
        self.loads.read(move |db| queries::find(db, code)).await?.ok_or(StoreError::NoSuchRoom)
    }

    async fn read(&self, head: Head) -> Result<Vec<Row>, StoreError> {
        let read = move |db: &Connection| {
            let rows = queries::events(db, head, u64::MAX, None)?;
            Ok((!rows.is_empty() || queries::exists(db, head.room)?).then_some(rows))
        };
        self.loads.read(read).await?.ok_or(StoreError::NoSuchRoom)
    }

    async fn range(
        &self,
        after: Head,
        through: u64,
        run: Option<PlayerId>,
    ) -> Result<Vec<Row>, StoreError> {
        self.histories.read(move |db| queries::events(db, after, through, run)).await
    }

    async fn save_checkpoint(
        &self,
        room: RoomId,
        game: u32,
        snapshot: Snapshot,
    ) -> Result<(), StoreError> {
        self.writer.write(move |db| queries::save_checkpoint(db, room, game, &snapshot)).await
    }

    async fn checkpoint(&self, room: RoomId, game: u32) -> Result<Option<Snapshot>, StoreError> {
        self.histories.read(move |db| queries::checkpoint(db, room, game)).await
    }

    async fn append(&self, batch: Batch) -> Result<(), StoreError> {
        self.writer.append(batch).await
    }

    async fn touch(&self, room: RoomId, now: Millis) -> Result<(), StoreError> {
        self.writer.write(move |db| queries::touch(db, room, now).map(|_| Ok(()))).await
    }

    async fn delete(&self, code: Code) -> Result<(), StoreError> {
        self.deletions.delete(code).await?;
        self.eraser.begin().await;
        Ok(())
    }

    fn wake_eraser(&self) {
        self.eraser.wake();
    }

    async fn expire(&self, kind: RoomKind, cutoff: Millis) -> Result<Vec<Code>, StoreError> {
        // A copy is only for going back soon after an upgrade, so it gets no class's long period.
        if kind == RoomKind::Game {
            self.on_upgrade_copies(upgrade_copies::expire, cutoff).await;
        }
        let codes = self.deletions.expire(kind, cutoff).await?;
        if !codes.is_empty() {
            self.eraser.begin().await;
        }
        Ok(codes)
    }

    async fn check_clock(&self, now: Millis) -> Result<Millis, StoreError> {
        let (stored, last_use) = self.histories.read(queries::clock_readings).await?;
        let clock = ExpiryClock::read(stored.as_deref(), last_use, now);
        // A reading that isn't saved only delays belief in a leap. Expiry goes on, as it may free a
        // full disk.
        if let Err(error) = self.save_clock(&clock, now).await {
            tracing::warn!("can't note the time for now: {error}");
        }
        Ok(clock.expiry_time())
    }

    async fn count(&self) -> Result<u64, StoreError> {
        self.histories.read(queries::count).await
    }

    async fn list(&self, kind: RoomKind, after: RoomId) -> Result<Vec<ListedRoom>, StoreError> {
        self.histories.read(move |db| queries::list(db, kind, after)).await?.into_iter().collect()
    }

    async fn count_erasures(&self) -> Result<u64, StoreError> {
        self.histories.read(queries::count_erasures).await
    }

    async fn finish_erasing(&self) -> Result<(), StoreError> {
        self.eraser.finish().await
    }

    async fn outside_writes(&self) -> Result<Option<i64>, StoreError> {
        // This is asked on the writer's connection, since any other would count the writer's
        // commits too.
        self.writer.turns().take(|db| queries::data_version(db).map(Some).map_err(classify)).await
    }

    async fn format(&self) -> Result<i32, StoreError> {
        self.loads.read(queries::format).await
    }

    async fn probe(&self) -> Result<(), StoreError> {
        let bump = |db: &Connection| db.execute("UPDATE probe SET writes = writes + 1", []);
        self.writer.write(move |db| bump(db).map(|_| Ok(()))).await
    }
}

/// A connection that reads.
struct Reader(ConnectionThread);

impl Reader {
    fn open(path: &Path) -> Result<Self, OpenError> {
        Ok(Self(ConnectionThread::start(file::open_for_reading(path)?)?))
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.0.queue.run(move |db| query(db).map_err(classify)).await
    }
}

/// Tells damage from a failure that may pass.
fn classify(error: rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        // With no code, SQLite did its part and a value was of the wrong kind.
        Some(ErrorCode::DatabaseCorrupt) | None => StoreError::Damaged(error.to_string()),
        Some(_) => StoreError::failed(error),
    }
}
