//! A WebSocket that its room writes to directly.
//!
//! Waking a task for each delivery would double its cost. So whoever has a frame writes it at
//! once, and the socket's own task is woken only when the write would block.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::{Context, Poll, Waker, ready};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt};
use parking_lot::Mutex;
use tokio_tungstenite::tungstenite;
use weighroom_protocol::{Close, Refusal, ServerMessage};

use crate::live::{Frame, Outlet, Slot};
use crate::metrics::METRICS;

/// The most unsent frames that a socket may have. Only answers to its own messages pile up.
const MAX_UNSENT: usize = 256;

/// What a socket's task hears.
pub enum Heard {
    Message(Message),
    /// A message is over the limit. The stream can't be read past it.
    TooLarge,
    /// One side has closed, or the connection has broken.
    Closing,
}

/// One socket, shared by its task and its room.
pub struct Wire(Mutex<Inner>);

struct Inner {
    socket: WebSocket,
    unsent: VecDeque<(Option<Slot>, Message)>,
    unflushed: bool,
    /// The library answers pings from a buffer of its own, which has no limit.
    unsent_pongs: usize,
    closing: bool,
    /// Wakes the socket's own task.
    waker: Waker,
}

impl Wire {
    pub fn new(socket: WebSocket) -> Self {
        let (unsent, waker) = (VecDeque::new(), Waker::noop().clone());
        Self(Mutex::new(Inner {
            socket,
            unsent,
            unflushed: false,
            unsent_pongs: 0,
            closing: false,
            waker,
        }))
    }

    /// Waits for the client, and meanwhile finishes any writes that would have blocked.
    pub fn hear(&self) -> impl Future<Output = Heard> {
        poll_fn(|cx| {
            let mut inner = self.0.lock();
            inner.waker.clone_from(cx.waker());
            inner.write();
            if inner.closing {
                return Poll::Ready(Heard::Closing);
            }
            inner.socket.poll_next_unpin(cx).map(|heard| match heard {
                Some(Ok(Message::Close(_))) | None => Heard::Closing,
                Some(Ok(message)) => {
                    if let Message::Ping(_) = message {
                        inner.owe_pong();
                    }
                    Heard::Message(message)
                }
                Some(Err(error)) => match error.into_inner().downcast_ref() {
                    Some(tungstenite::Error::Capacity(_)) => Heard::TooLarge,
                    _ => Heard::Closing,
                },
            })
        })
    }

    /// Sends what is left, then reads to the end: hanging up on unread data would reset the
    /// connection, and the client could lose the reason for the close.
    pub fn finish(&self) -> impl Future<Output = ()> {
        poll_fn(|cx| {
            let mut inner = self.0.lock();
            inner.waker.clone_from(cx.waker());
            ready!(inner.poll_write()).ok();
            while let Some(Ok(_)) = ready!(inner.socket.poll_next_unpin(cx)) {}
            Poll::Ready(())
        })
    }

    /// Sends an `error` for a socket that is in no room.
    pub fn refuse(&self, refusal: Refusal) {
        METRICS.count_refusal(refusal.code);
        self.send(&Frame::new(&ServerMessage::Error(refusal)), None);
    }

    /// Sends an `error`, and closes with the code that says whether to try again.
    pub fn turn_away(&self, refusal: Refusal) {
        let why = if refusal.code.is_passing() { Close::TryAgain } else { Close::Refused };
        self.refuse(refusal);
        self.close(why);
    }

    /// Sends a ping, which any live client answers.
    pub fn ping(&self) {
        self.0.lock().push(None, Message::Ping(Default::default()));
    }
}

impl Outlet for Wire {
    fn send(&self, frame: &Frame, slot: Option<Slot>) {
        if let Ok(text) = Utf8Bytes::try_from(frame.text.clone()) {
            self.0.lock().push(slot, Message::Text(text));
        }
    }

    fn is_behind(&self) -> bool {
        self.0.lock().unflushed
    }

    fn close(&self, why: Close) {
        self.0.lock().close(why);
    }
}

impl Inner {
    fn push(&mut self, slot: Option<Slot>, message: Message) {
        if self.closing {
            return;
        }
        if let Some(older) =
            self.unsent.iter().position(|(other, _)| slot.is_some() && *other == slot)
        {
            self.unsent.remove(older);
            METRICS.skipped_states.inc();
        }
        if self.unsent.len() >= MAX_UNSENT {
            self.unsent.clear();
            return self.close(Close::TooSlow);
        }
        self.unsent.push_back((slot, message));
        self.write();
    }

    fn owe_pong(&mut self) {
        (self.unflushed, self.unsent_pongs) = (true, self.unsent_pongs + 1);
        if self.unsent_pongs > MAX_UNSENT {
            self.close(Close::TooSlow);
        }
    }

    fn close(&mut self, why: Close) {
        if !std::mem::replace(&mut self.closing, true) {
            METRICS.slow_readers.inc_by((why == Close::TooSlow).into());
            let frame = CloseFrame { code: why as u16, reason: Utf8Bytes::default() };
            self.unsent.push_back((None, Message::Close(Some(frame))));
            self.waker.wake_by_ref();
        }
    }

    fn write(&mut self) {
        if let Poll::Ready(Err(_)) = self.poll_write() {
            self.unsent.clear();
            self.close(Close::TryAgain);
        }
    }

    /// Hands the library one frame at a time, so that the rest can still be overtaken.
    fn poll_write(&mut self) -> Poll<Result<(), axum::Error>> {
        let mut cx = Context::from_waker(&self.waker);
        loop {
            if self.unflushed {
                ready!(self.socket.poll_flush_unpin(&mut cx))?;
                (self.unflushed, self.unsent_pongs) = (false, 0);
            }
            if self.unsent.is_empty() {
                return Poll::Ready(Ok(()));
            }
            ready!(self.socket.poll_ready_unpin(&mut cx))?;
            if let Some((_, message)) = self.unsent.pop_front() {
                self.socket.start_send_unpin(message)?;
                self.unflushed = true;
            }
        }
    }
}
