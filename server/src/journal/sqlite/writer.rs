//! The thread that writes. All the rooms that are waiting share one commit.

use std::sync::mpsc;
use std::thread::JoinHandle;

use rusqlite::{Connection, TransactionBehavior, ffi};
use tokio::sync::oneshot;

use crate::journal::StoreError;

/// One write. The inner error refuses this write alone, and must leave nothing behind;
/// the outer one spoils the whole commit.
type Work = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Result<(), StoreError>> + Send>;
type Reply = oneshot::Sender<Result<(), StoreError>>;

/// A handle on the thread. Dropping it finishes the writes and closes the file.
pub struct Writer {
    queue: Option<mpsc::Sender<(Work, Reply)>>,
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
    pub async fn write(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<Result<(), StoreError>> + Send + 'static,
    ) -> Result<(), StoreError> {
        let (reply, replied) = oneshot::channel();
        let sent = self.queue.as_ref().and_then(|queue| queue.send((Box::new(work), reply)).ok());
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

fn serve(mut db: Connection, waiting: &mpsc::Receiver<(Work, Reply)>) {
    while let Ok(first) = waiting.recv() {
        let (works, replies): (Vec<_>, Vec<_>) =
            std::iter::once(first).chain(waiting.try_iter()).unzip();
        let results =
            commit(&mut db, works).unwrap_or_else(|error| vec![Err(error); replies.len()]);
        for (reply, result) in replies.into_iter().zip(results) {
            // A writer that has stopped waiting will find its write when it next loads.
            reply.send(result).ok();
        }
    }
}

fn commit(
    db: &mut Connection,
    works: Vec<Work>,
) -> Result<Vec<Result<(), StoreError>>, StoreError> {
    let transaction =
        db.transaction_with_behavior(TransactionBehavior::Immediate).map_err(StoreError::failed)?;
    let results = works.into_iter().map(|work| work(&transaction));
    let results = results.collect::<Result<_, _>>().map_err(StoreError::failed)?;
    transaction.commit().map_err(|error| {
        match error.sqlite_error().map(|e| e.extended_code.get()) {
            // The commit's last frame never reached the log, so no recovery can bring it back.
            Some(ffi::SQLITE_FULL | ffi::SQLITE_IOERR_WRITE) => StoreError::failed(error),
            _ => StoreError::Unknown(error.to_string()),
        }
    })?;
    Ok(results)
}
