//! Jobs that go to the database together, since a round trip costs about the same for one as for many.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::StoreError;

/// The most jobs in one batch.
const LARGEST: usize = 1024;

/// The most times that a batch gives way to other tasks, while they keep adding to it.
const GATHERING_TURNS: usize = 8;

/// The result of one job.
pub type StoreResult<T> = Result<T, StoreError>;

/// A queue of jobs. Whatever arrives during one batch shares the next.
pub struct Batcher<Job, T> {
    queue: mpsc::UnboundedSender<(Job, oneshot::Sender<StoreResult<T>>)>,
}

impl<Job: Send + 'static, T: Send + 'static> Batcher<Job, T> {
    /// Starts a task that hands jobs to `run_batch`, which gives a result for each, in order.
    /// After a batch of several jobs, the next starts at least `spacing` later, to gather more.
    pub fn start<Results>(
        spacing: Duration,
        run_batch: impl Fn(Vec<Job>) -> Results + Send + 'static,
    ) -> Self
    where
        Results: Future<Output = Vec<StoreResult<T>>> + Send,
    {
        let (queue, mut waiting) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let (mut not_before, mut replies) = (None, Vec::<oneshot::Sender<_>>::new());
            while let Some(first) = waiting.recv().await {
                // The timer rounds up to a millisecond, even for a time that has just passed.
                if let Some(time) = not_before.filter(|time| *time > Instant::now()) {
                    sleep_until(time).await;
                }
                gather(&waiting).await;
                let mut jobs = Vec::with_capacity(1 + waiting.len());
                let others = std::iter::from_fn(|| waiting.try_recv().ok());
                for (job, reply) in std::iter::once(first).chain(others).take(LARGEST) {
                    jobs.push(job);
                    replies.push(reply);
                }
                not_before = (jobs.len() > 1).then(|| Instant::now() + spacing);
                let results = run_batch(jobs).await;
                for (reply, done) in replies.drain(..).zip(results) {
                    // A writer that has stopped waiting will find its write when it next loads.
                    reply.send(done).ok();
                }
            }
        });
        Self { queue }
    }

    /// Queues `job` for the next batch, and doesn't wait for its result.
    pub fn post(&self, job: Job) {
        self.queue.send((job, oneshot::channel().0)).ok();
    }

    /// Queues `job` for the next batch, even before the future is polled, and gives its result.
    pub fn run(&self, job: Job) -> impl Future<Output = StoreResult<T>> + use<Job, T> {
        let (reply, replied) = oneshot::channel();
        let is_open = self.queue.send((job, reply)).is_ok();
        async move {
            if !is_open {
                return Err(StoreError::failed("the journal has closed"));
            }
            replied.await.map_err(|_| StoreError::Unknown("the journal gave no answer".into()))?
        }
    }
}

/// Lets the moves that have already reached the server join a batch. It waits for no others.
async fn gather<Job>(waiting: &mpsc::UnboundedReceiver<Job>) {
    for _ in 0..GATHERING_TURNS {
        let before = waiting.len();
        tokio::task::yield_now().await;
        if waiting.len() == before {
            return;
        }
    }
}

/// Commits `jobs` together. If that finds damage, each is tried alone, so that one room's damage
/// doesn't fail the rooms that shared its commit.
pub async fn commit_isolating_damage<'jobs, Job, Commit>(
    jobs: &'jobs [Job],
    mut commit: impl FnMut(&'jobs [Job]) -> Commit,
) -> Vec<StoreResult<()>>
where
    Commit: Future<Output = StoreResult<Vec<StoreResult<()>>>>,
{
    match commit(jobs).await {
        Ok(results) => results,
        Err(StoreError::Damaged(_)) if jobs.len() > 1 => {
            let mut results = Vec::new();
            for job in jobs.chunks(1) {
                results.extend(commit(job).await.unwrap_or_else(|error| vec![Err(error)]));
            }
            results
        }
        Err(error) => vec![Err(error); jobs.len()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When each batch starts, in milliseconds, if each takes `cost` and `rooms` write without a break.
    async fn starts(rooms: usize, cost: u64) -> Vec<u128> {
        let begun = Instant::now();
        let batcher = Batcher::start(Duration::from_millis(2), move |jobs: Vec<()>| async move {
            let start = begun.elapsed().as_millis();
            tokio::time::sleep(Duration::from_millis(cost)).await;
            vec![Ok(start); jobs.len()]
        });
        let mut starts = Vec::new();
        for _ in 0..3 {
            let done = futures_util::future::join_all((0..rooms).map(|_| batcher.run(()))).await;
            starts.push(done[0].clone().unwrap());
        }
        starts
    }

    #[tokio::test(start_paused = true)]
    async fn shared_batches_are_spaced() {
        assert_eq!(starts(1, 1).await, [0, 1, 2], "a lone room never waits");
        assert_eq!(starts(5, 1).await, [0, 2, 4]);
        assert_eq!(starts(5, 9).await, [0, 9, 18], "a slow disk is kept busy");
    }

    /// The size of the first batch, when `count` jobs come one turn after another.
    async fn first_batch(count: usize) -> usize {
        let sizes = async |jobs: Vec<()>| vec![Ok(jobs.len()); jobs.len()];
        let batcher = Batcher::start(Duration::ZERO, sizes);
        let first = batcher.run(());
        for _ in 1..count {
            batcher.post(());
            batcher.post(());
            tokio::task::yield_now().await;
        }
        first.await.unwrap()
    }

    #[tokio::test]
    async fn a_batch_gathers_while_jobs_keep_coming_but_not_for_ever() {
        assert!(first_batch(4).await >= 5);
        assert!(first_batch(100).await <= 4 * GATHERING_TURNS);
    }
}
