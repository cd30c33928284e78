//! The connection that writes. All the rooms that are waiting share one commit.

use std::future::ready;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use rusqlite::{Connection, TransactionBehavior, ffi};
use tokio::sync::Mutex;

use super::file::BUSY_TIMEOUT;
use super::queries;
use super::thread::{ConnectionThread, Queue};
use crate::journal::batcher::{Batcher, StoreResult, commit_isolating_damage};
use crate::journal::{Batch, StoreError};
use crate::metrics::METRICS;

/// One write. The inner error refuses this write alone, and must leave nothing behind;
/// the outer one spoils the whole commit.
pub trait Work: Fn(&Connection) -> rusqlite::Result<StoreResult<()>> + Send + 'static {}
impl<F: Fn(&Connection) -> rusqlite::Result<StoreResult<()>> + Send + 'static> Work for F {}

enum Job {
    Append(Batch),
    Other(Box<dyn Work>),
}

/// The writing side of the database. Dropping it closes the file.
pub struct Writer {
    commits: Batcher<Job, ()>,
    db: ConnectionThread,
}

impl Writer {
    pub fn start(db: ConnectionThread) -> Self {
        let queue = db.queue.clone();
        let commits = Batcher::start(Duration::ZERO, move |jobs: Vec<Job>| {
            let (queue, count) = (queue.clone(), jobs.len());
            async move {
                let written = queue.run(move |db| Ok(write_all(db, &jobs))).await;
                written.unwrap_or_else(|error| vec![Err(error); count])
            }
        });
        Self { commits, db }
    }

    /// Runs `work` in the next commit, and returns once that is on disk.
    pub async fn write(&self, work: impl Work) -> StoreResult<()> {
        self.commits.run(Job::Other(Box::new(work))).await
    }

    /// Appends `batch` in the next commit, and returns once that is on disk.
    pub fn append(&self, batch: Batch) -> impl Future<Output = StoreResult<()>> {
        self.commits.run(Job::Append(batch))
    }

    /// A way to use the connection between the shared commits.
    pub fn turns(&self) -> Turns {
        Turns { db: self.db.queue.clone(), line: Arc::default() }
    }
}

/// Turns at the writer's connection. It doesn't keep the file open.
#[derive(Clone)]
pub struct Turns {
    db: Queue,
    /// The line for turns. Only its first waits at the connection, so that a commit waits for one
    /// turn at most.
    line: Arc<Mutex<()>>,
}

impl Turns {
    /// Runs `work`, which must be short, since every room's moves wait for it.
    pub async fn take<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> StoreResult<T> + Send + 'static,
    ) -> StoreResult<T> {
        let first = Arc::clone(&self.line).lock_owned().await;
        self.db.run(move |db| (work(db), first).0).await
    }
}

fn write_all(db: &mut Connection, jobs: &[Job]) -> Vec<StoreResult<()>> {
    let commit = |jobs: &[Job]| {
        let started = Instant::now();
        let done = transact(db, |db| do_jobs(db, jobs));
        ready(done.inspect(|_| METRICS.commit_seconds.observe(started.elapsed().as_secs_f64())))
    };
    // Each commit blocks this thread until it is done, so there is nothing to await.
    commit_isolating_damage(jobs, commit).now_or_never().unwrap_or_default()
}

fn do_jobs(db: &Connection, jobs: &[Job]) -> rusqlite::Result<Vec<StoreResult<()>>> {
    let mut insert_event = queries::insert_event(db)?;
    let do_job = |job: &Job| match job {
        Job::Append(batch) => queries::append(db, &mut insert_event, batch),
        Job::Other(work) => work(db),
    };
    jobs.iter().map(do_job).collect()
}

/// Folds the write-ahead log into the file and empties it, and says whether it could.
/// It doesn't wait for a reader that is in the way, since every room would wait too.
pub fn empty_log(db: &Connection) -> rusqlite::Result<bool> {
    db.busy_timeout(Duration::ZERO)?;
    let busy = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    db.busy_timeout(BUSY_TIMEOUT).and(busy).map(|busy| !busy)
}

/// Does `work` in one commit, and returns once that is on disk.
pub fn transact<T>(
    db: &mut Connection,
    work: impl Fn(&Connection) -> rusqlite::Result<T>,
) -> StoreResult<T> {
    match commit(db, &work) {
        // A disk with no room for the log to grow may have enough for it to start again.
        Err(Failure::NoSpace(_)) if empty_log(db).unwrap_or(false) => commit(db, &work),
        done => done,
    }
    .map_err(|failure| match failure {
        Failure::NoSpace(error) => StoreError::failed(error),
        Failure::Other(error) => error,
    })
}

enum Failure {
    /// The commit's last frame never reached the log, so no recovery can bring it back.
    NoSpace(rusqlite::Error),
    Other(StoreError),
}

impl Failure {
    fn of(error: rusqlite::Error, otherwise: fn(rusqlite::Error) -> StoreError) -> Self {
        match error.sqlite_error().map(|error| error.extended_code.get()) {
            Some(ffi::SQLITE_FULL | ffi::SQLITE_IOERR_WRITE) => Self::NoSpace(error),
            _ => Self::Other(otherwise(error)),
        }
    }
}

fn commit<T>(
    db: &mut Connection,
    work: impl Fn(&Connection) -> rusqlite::Result<T>,
) -> Result<T, Failure> {
    let failed = |error| Failure::of(error, StoreError::failed);
    let transaction =
        db.transaction_with_behavior(TransactionBehavior::Immediate).map_err(failed)?;
    let format = queries::format(&transaction).map_err(failed)?;
    StoreError::check_format(format).map_err(Failure::Other)?;
    let done = work(&transaction).map_err(|error| Failure::of(error, super::classify))?;
    let unknown = |error: rusqlite::Error| StoreError::Unknown(error.to_string());
    transaction.commit().map_err(|error| Failure::of(error, unknown))?;
    Ok(done)
}
