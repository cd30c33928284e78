//! A queue with a bound and one reader. Tokio's channel takes 800 bytes even when it is empty, and
//! every room needs one.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::{Poll, Waker};

use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit, TryAcquireError};

/// Space for this many items is kept while the queue is empty.
const KEPT: usize = 4;

pub struct Queue<T> {
    /// A permit for each item that there is space for. Writers get them in turn.
    space: Semaphore,
    /// It is none once the queue is closed.
    open: Mutex<Option<Open<T>>>,
}

struct Open<T> {
    items: VecDeque<T>,
    reader: Option<Waker>,
}

impl<T> Queue<T> {
    pub fn new(most: usize) -> Self {
        let open = Open { items: VecDeque::new(), reader: None };
        Self { space: Semaphore::new(most), open: Mutex::new(Some(open)) }
    }

    /// Adds `item` when there is space. If the queue is closed, the item is dropped.
    pub async fn send(&self, item: T) {
        if let Ok(space) = self.space.acquire().await {
            self.push(item, space);
        }
    }

    /// Sends `item` without waiting, or gives it back if the queue is full.
    pub fn try_send(&self, item: T) -> Result<(), T> {
        match self.space.try_acquire() {
            Ok(space) => self.push(item, space),
            Err(TryAcquireError::NoPermits) => return Err(item),
            Err(TryAcquireError::Closed) => {}
        }
        Ok(())
    }

    fn push(&self, item: T, space: SemaphorePermit<'_>) {
        space.forget();
        let reader = self.open.lock().as_mut().and_then(|open| {
            open.items.push_back(item);
            open.reader.take()
        });
        reader.into_iter().for_each(Waker::wake);
    }

    /// Waits for items, and moves up to `most` of them to `taken`.
    pub fn receive(&self, taken: &mut Vec<T>, most: usize) -> impl Future<Output = ()> {
        poll_fn(move |context| {
            let mut open = self.open.lock();
            let Some(Open { items, reader }) = &mut *open else { return Poll::Pending };
            if items.is_empty() {
                items.shrink_to(KEPT);
                *reader = Some(context.waker().clone());
                return Poll::Pending;
            }
            let count = items.len().min(most);
            taken.extend(items.drain(..count));
            self.space.add_permits(count);
            Poll::Ready(())
        })
    }

    /// Drops what is in the queue, and all that is sent from now on.
    pub fn close(&self) {
        self.space.close();
        *self.open.lock() = None;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_lets_its_writers_in_by_turns() {
        let (queue, mut taken) = (Queue::new(2), Vec::new());
        assert_eq!([1, 2, 3].map(|item| queue.try_send(item)), [Ok(()), Ok(()), Err(3)]);
        let read = async {
            queue.receive(&mut taken, 1).await;
            assert_eq!(queue.try_send(9), Err(9), "the space goes to whoever waited");
            while taken.len() < 4 {
                queue.receive(&mut taken, 9).await;
            }
        };
        tokio::join!(biased; queue.send(3), queue.send(4), read);
        assert_eq!(taken, [1, 2, 3, 4]);
    }

    #[tokio::test]
    async fn closing_keeps_no_item_and_no_writer() {
        let (queue, item) = (Queue::new(1), Arc::new(()));
        queue.send(item.clone()).await;
        tokio::join!(biased; queue.send(item.clone()), async { queue.close() });
        assert!(queue.try_send(item.clone()).is_ok());
        assert_eq!(Arc::strong_count(&item), 1);
    }
}
