//! The connection that writes. All the rooms that are waiting share one commit.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rusqlite::{Connection, TransactionBehavior, ffi};
use tokio::task::spawn_blocking;

use super::file::BUSY_TIMEOUT;
use crate::journal::StoreError;
use crate::journal::group::{COMMIT_SPACING, Done, Group};
use crate::metrics::METRICS;

/// One write. The inner error refuses this write alone, and must leave nothing behind;
/// the outer one spoils the whole commit.
pub trait Work: Fn(&Connection) -> rusqlite::Result<Done<()>> + Send + 'static {}
impl<F: Fn(&Connection) -> rusqlite::Result<Done<()>> + Send + 'static> Work for F {}

struct Job {
    work: Box<dyn Work>,
    erases: bool,
}

/// Writes, off the async workers. Dropping it closes the file.
pub struct Writer {
    commits: Group<Job, ()>,
    _db: Arc<Mutex<Connection>>,
}

impl Writer {
    pub fn start(db: Connection) -> Self {
        let db = Arc::new(Mutex::new(db));
        let open = Arc::downgrade(&db);
        let commits = Group::start(COMMIT_SPACING, move |jobs: Vec<Job>| {
            let db = open.upgrade();
            let written = spawn_blocking(move || Some(write_all(&mut db?.lock(), &jobs)));
            async { written.await.ok().flatten().unwrap_or_default() }
        });
        Self { commits, _db: db }
    }

    /// Runs `work` in the next commit, and returns once that is on disk.
    pub async fn write(&self, work: impl Work) -> Done<()> {
        self.commits.run(Job { work: Box::new(work), erases: false }).await
    }

    /// The same, and then empties the write-ahead log, which still holds what `work` deleted.
    pub async fn erase(&self, work: impl Work) -> Done<()> {
        self.commits.run(Job { work: Box::new(work), erases: true }).await
    }
}

fn write_all(db: &mut Connection, jobs: &[Job]) -> Vec<Done<()>> {
    let results = match commit(db, jobs) {
        Ok(results) => results,
        // One room's damaged page must not fail the rooms that shared its commit.
        Err(StoreError::Damaged(_)) if jobs.len() > 1 => jobs
            .chunks(1)
            .flat_map(|job| commit(db, job).unwrap_or_else(|error| vec![Err(error)]))
            .collect(),
        Err(error) => vec![Err(error); jobs.len()],
    };
    if jobs.iter().any(|job| job.erases) {
        empty_log(db).ok();
    }
    results
}

/// It doesn't wait for a reader that is in the way, since every room would wait too.
/// The log is then overwritten in the ordinary course.
fn empty_log(db: &Connection) -> rusqlite::Result<()> {
    db.busy_timeout(Duration::ZERO)?;
    let emptied = db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    db.busy_timeout(BUSY_TIMEOUT).and(emptied)
}

fn commit(db: &mut Connection, jobs: &[Job]) -> Result<Vec<Done<()>>, StoreError> {
    let started = Instant::now();
    let transaction =
        db.transaction_with_behavior(TransactionBehavior::Immediate).map_err(StoreError::failed)?;
    let results = jobs.iter().map(|job| (job.work)(&transaction));
    let results = results.collect::<Result<_, _>>().map_err(super::classify)?;
    transaction.commit().map_err(|error| {
        match error.sqlite_error().map(|e| e.extended_code.get()) {
            // The commit's last frame never reached the log, so no recovery can bring it back.
            Some(ffi::SQLITE_FULL | ffi::SQLITE_IOERR_WRITE) => StoreError::failed(error),
            _ => StoreError::Unknown(error.to_string()),
        }
    })?;
    METRICS.commit_seconds.observe(started.elapsed().as_secs_f64());
    Ok(results)
}
