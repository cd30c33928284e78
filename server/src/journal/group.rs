//! Jobs that go to the database together, since a trip costs about the same for one as for many.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::StoreError;

/// The most jobs in one trip.
const LARGEST: usize = 1024;

/// Under load, commits are this far apart. Nobody can feel it, and it saves a quarter of the CPU.
pub const COMMIT_SPACING: Duration = Duration::from_millis(4);

/// What a job came to.
pub type Done<T> = Result<T, StoreError>;

/// A queue of jobs. Whatever arrives during one trip shares the next.
pub struct Group<Job, T> {
    queue: mpsc::UnboundedSender<(Job, oneshot::Sender<Done<T>>)>,
}

impl<Job: Send + 'static, T: Send + 'static> Group<Job, T> {
    /// Starts a task that hands jobs to `trip`, which gives a result for each, in order.
    /// After a trip that was shared, the next waits until `spacing` has passed, to gather more.
    pub fn start<Trip>(spacing: Duration, trip: impl Fn(Vec<Job>) -> Trip + Send + 'static) -> Self
    where
        Trip: Future<Output = Vec<Done<T>>> + Send,
    {
        let (queue, mut waiting) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut not_before = None;
            while let Some(first) = waiting.recv().await {
                if let Some(time) = not_before {
                    sleep_until(time).await;
                }
                // Rooms that are ready to run get to join in, at no cost when there are none.
                tokio::task::yield_now().await;
                let others = std::iter::from_fn(|| waiting.try_recv().ok());
                let (jobs, replies): (Vec<_>, Vec<oneshot::Sender<_>>) =
                    std::iter::once(first).chain(others).take(LARGEST).unzip();
                let shared = jobs.len() > 1 && !spacing.is_zero();
                not_before = shared.then(|| Instant::now() + spacing);
                for (reply, done) in replies.into_iter().zip(trip(jobs).await) {
                    // A writer that has stopped waiting will find its write when it next loads.
                    reply.send(done).ok();
                }
            }
        });
        Self { queue }
    }

    /// Leaves `job` for the next trip, with no care for how it goes.
    pub fn post(&self, job: Job) {
        self.queue.send((job, oneshot::channel().0)).ok();
    }

    /// Does `job` on the next trip.
    pub async fn run(&self, job: Job) -> Done<T> {
        let (reply, replied) = oneshot::channel();
        self.queue.send((job, reply)).map_err(|_| StoreError::failed("the journal has closed"))?;
        replied.await.map_err(|_| StoreError::Unknown("the journal gave no answer".into()))?
    }
}
