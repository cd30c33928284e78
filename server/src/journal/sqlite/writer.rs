//! The thread that writes. All the rooms that are waiting share one commit.

use std::sync::mpsc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior, ffi};
use tokio::sync::oneshot;

use super::file::BUSY_TIMEOUT;
use crate::journal::StoreError;
use crate::metrics::METRICS;

type Written = Result<(), StoreError>;

/// One write. The inner error refuses this write alone, and must leave nothing behind;
/// the outer one spoils the whole commit.
pub trait Work: Fn(&Connection) -> rusqlite::Result<Written> + Send + 'static {}
impl<F: Fn(&Connection) -> rusqlite::Result<Written> + Send + 'static> Work for F {}

struct Job {
    work: Box<dyn Work>,
    erases: bool,
    reply: oneshot::Sender<Written>,
}

/// A handle on the thread. Dropping it finishes the writes and closes the file.
pub struct Writer {
    queue: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(db: Connection) -> std::io::Result<Self> {
        let (queue, waiting) = mpsc::channel();
        let thread = std::thread::Builder::new()
            .name("journal".into())
            .spawn(move || serve(db, &waiting))?;
        Ok(Self { queue: Some(queue), thread: Some(thread) })
    }

    /// Runs `work` in the next commit, and returns once that is on disk.
    pub async fn write(&self, work: impl Work) -> Written {
        self.submit(Box::new(work), false).await
    }

    /// The same, and then empties the write-ahead log, which still holds what `work` deleted.
    pub async fn erase(&self, work: impl Work) -> Written {
        self.submit(Box::new(work), true).await
    }

    async fn submit(&self, work: Box<dyn Work>, erases: bool) -> Written {
        let (reply, replied) = oneshot::channel();
        let sent =
            self.queue.as_ref().and_then(|queue| queue.send(Job { work, erases, reply }).ok());
        sent.ok_or_else(|| StoreError::failed("the writer has stopped"))?;
        replied.await.map_err(|_| StoreError::Unknown("the writer stopped".into()))?
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.queue = None;
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the journal's writer panicked");
        }
    }
}

fn serve(mut db: Connection, waiting: &mpsc::Receiver<Job>) {
    while let Ok(first) = waiting.recv() {
        let jobs: Vec<_> = std::iter::once(first).chain(waiting.try_iter()).collect();
        let results = match commit(&mut db, &jobs) {
            Ok(results) => results,
            // One room's damaged page must not fail the rooms that shared its commit.
            Err(StoreError::Damaged(_)) if jobs.len() > 1 => jobs
                .chunks(1)
                .flat_map(|job| commit(&mut db, job).unwrap_or_else(|error| vec![Err(error)]))
                .collect(),
            Err(error) => vec![Err(error); jobs.len()],
        };
        if jobs.iter().any(|job| job.erases) {
            empty_log(&db).ok();
        }
        for (job, result) in jobs.into_iter().zip(results) {
            // A writer that has stopped waiting will find its write when it next loads.
            job.reply.send(result).ok();
        }
    }
}

/// It doesn't wait for a reader that is in the way, since every room would wait too.
/// The log is then overwritten in the ordinary course.
fn empty_log(db: &Connection) -> rusqlite::Result<()> {
    db.busy_timeout(Duration::ZERO)?;
    let emptied = db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    db.busy_timeout(BUSY_TIMEOUT).and(emptied)
}

fn commit(db: &mut Connection, jobs: &[Job]) -> Result<Vec<Written>, StoreError> {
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
