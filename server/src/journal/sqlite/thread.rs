//! A thread for each connection, so that a slow disk stalls no socket. The runtime's pool would pass
//! the work round dozens of threads, each with a cold cache and memory of its own.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::{Builder, JoinHandle};

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use crate::journal::StoreError;
use crate::journal::batcher::StoreResult;

enum Order {
    Run(Box<dyn FnOnce(&mut Connection) + Send>),
    Close,
}

/// A thread and its connection. Dropping it closes the connection, after the work that is queued.
pub struct ConnectionThread {
    pub queue: Queue,
    thread: Option<JoinHandle<()>>,
}

/// The way to give a connection work. It doesn't keep the connection open.
#[derive(Clone)]
pub struct Queue(mpsc::UnboundedSender<Order>);

impl ConnectionThread {
    pub fn start(mut db: Connection) -> io::Result<Self> {
        let (queue, mut orders) = mpsc::unbounded_channel();
        let thread = Builder::new().name("sqlite".into()).spawn(move || {
            while let Some(Order::Run(work)) = orders.blocking_recv() {
                // A bug fails the work that met it, and not every room from then on.
                catch_unwind(AssertUnwindSafe(|| work(&mut db))).ok();
            }
        })?;
        Ok(Self { queue: Queue(queue), thread: Some(thread) })
    }
}

impl Drop for ConnectionThread {
    fn drop(&mut self) {
        self.queue.0.send(Order::Close).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

impl Queue {
    /// Runs `work` after all that came before it, unless nobody is waiting for it by then.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> StoreResult<T> + Send + 'static,
    ) -> StoreResult<T> {
        let (reply, replied) = oneshot::channel();
        let order = Order::Run(Box::new(move |db| {
            if !reply.is_closed() {
                reply.send(work(db)).ok();
            }
        }));
        self.0.send(order).map_err(|_| StoreError::failed("the journal has closed"))?;
        replied.await.map_err(|_| StoreError::Unknown("the journal gave no answer".into()))?
    }
}
