//! A TCP stream with a queue of unsent frames, so that its writer never waits.
//!
//! Waking a task for each delivery costs CPU (see `docs/performance.md`). So whoever has a frame
//! writes it at once, and the socket's own task is woken only when the write would block.

use std::collections::VecDeque;
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};

use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use crate::live::Slot;
use crate::metrics::METRICS;

/// A TCP stream, and the frames that it had no space for.
pub struct SendQueue {
    stream: TcpStream,
    unsent: VecDeque<(Option<Slot>, Arc<[u8]>)>,
    /// How much of the first unsent frame has been written.
    written: usize,
    /// Wakes the socket's own task.
    pub waker: Waker,
}

impl SendQueue {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream, unsent: VecDeque::new(), written: 0, waker: Waker::noop().clone() }
    }

    /// How many frames are waiting.
    pub fn backlog(&self) -> usize {
        self.unsent.len()
    }

    /// Sends a whole frame. With a slot, it replaces any unsent frame in that slot.
    pub fn send(&mut self, slot: Option<Slot>, frame: &Arc<[u8]>) {
        if self.unsent.is_empty() {
            // Asking Tokio first would cost a cache miss. Any error comes up again when the
            // socket's own task tries.
            let written = SockRef::from(&self.stream).send(frame).unwrap_or(0);
            if written < frame.len() {
                self.unsent.push_back((slot, Arc::clone(frame)));
                self.advance(written);
                self.waker.wake_by_ref();
            }
            return;
        }
        if let Some(older) = self.unsent.iter().position(|(its, _)| slot.is_some() && *its == slot)
        {
            self.unsent.remove(older);
            METRICS.skipped_states.inc();
        }
        self.unsent.push_back((slot, Arc::clone(frame)));
    }

    /// Forgets the backlog, but for the first frame, which may be partly written.
    pub fn drop_backlog(&mut self) {
        self.unsent.truncate(1);
    }

    /// Writes the backlog.
    pub fn poll_drain(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while let Some((_, frame)) = self.unsent.front() {
            let written =
                ready!(Pin::new(&mut self.stream).poll_write(cx, &frame[self.written..]))?;
            self.advance(written);
        }
        Poll::Ready(Ok(()))
    }

    /// Ends our side of the stream, and throws away what the client sends until it ends its own.
    pub fn poll_discard(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        ready!(Pin::new(&mut self.stream).poll_shutdown(cx)).ok();
        let mut space = [0; 4096];
        loop {
            let mut space = ReadBuf::new(&mut space);
            let read = ready!(Pin::new(&mut self.stream).poll_read(cx, &mut space));
            if read.is_err() || space.filled().is_empty() {
                return Poll::Ready(());
            }
        }
    }

    fn advance(&mut self, written: usize) {
        if let Some((slot, _)) = self.unsent.front_mut().filter(|_| written > 0) {
            // Once begun, a frame can't be overtaken.
            *slot = None;
            self.written += written;
        }
        if self.unsent.pop_front_if(|(_, frame)| frame.len() == self.written).is_some() {
            self.written = 0;
        }
    }
}

/// The WebSocket library reads through this. Where a read would block, the socket's task is woken
/// later.
impl io::Read for SendQueue {
    fn read(&mut self, space: &mut [u8]) -> io::Result<usize> {
        let (mut cx, mut space) = (Context::from_waker(&self.waker), ReadBuf::new(space));
        match Pin::new(&mut self.stream).poll_read(&mut cx, &mut space) {
            Poll::Ready(read) => read.map(|()| space.filled().len()),
            Poll::Pending => Err(io::ErrorKind::WouldBlock.into()),
        }
    }
}

/// The WebSocket library writes its own frames through this: pings, pongs and closes.
impl io::Write for SendQueue {
    fn write(&mut self, frames: &[u8]) -> io::Result<usize> {
        self.send(None, &frames.into());
        Ok(frames.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
