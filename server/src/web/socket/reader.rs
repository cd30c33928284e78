//! Reading a socket's messages, with its rate limit and its pings.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::timeout;
use tungstenite::Message;
use weighroom_protocol::{Close, Reason, Refusal, Request};

use super::connection::{Connection, Incoming};
use crate::live::Outlet;
use crate::web::Guard;
use crate::web::reply::{too_large, wait_ms};

const BURST: NonZeroU32 = NonZeroU32::new(100).unwrap();
/// A socket is closed once its refused frames outnumber its accepted ones by this many.
const MAX_EXCESS: u32 = 200;

/// Reads a socket's messages, holding it to its rate and checking that it is alive.
pub struct Reader<'a> {
    connection: &'a Connection,
    rate: DefaultDirectRateLimiter,
    excess: u32,
    ping_seconds: u32,
}

impl<'a> Reader<'a> {
    pub fn new(connection: &'a Connection, guard: &Guard) -> Self {
        let quota = Quota::per_second(guard.max_message_rate)
            .allow_burst(BURST.max(guard.max_message_rate));
        let ping_seconds = guard.ping_seconds.get();
        Self { connection, rate: RateLimiter::direct(quota), excess: 0, ping_seconds }
    }

    /// The client's next message, or none once the socket is closing.
    pub async fn next(&mut self) -> Option<Request> {
        loop {
            let frame = self.next_frame().await?;
            let wait = self.rate.check().err().map(|it| it.wait_time_from(self.rate.clock().now()));
            self.excess =
                if wait.is_none() { self.excess.saturating_sub(1) } else { self.excess + 1 };
            if self.excess > MAX_EXCESS {
                self.connection.refuse_and_close(too_fast(wait.unwrap_or_default()));
                return None;
            }
            let request = match frame {
                Message::Text(text) => Request::parse(&text),
                Message::Binary(_) => {
                    Request { id: None, game: None, message: Err(Reason::BinaryFrame.into()) }
                }
                _ => continue,
            };
            return Some(match wait {
                None => request,
                Some(wait) => Request { message: Err(too_fast(wait)), ..request },
            });
        }
    }

    async fn next_frame(&self) -> Option<Message> {
        let mut pinged = false;
        loop {
            let patience = Duration::from_secs(self.ping_seconds.into());
            match timeout(patience, self.connection.receive()).await {
                Ok(Incoming::Message(message)) => return Some(message),
                Ok(Incoming::TooLarge) => self.connection.refuse_and_close(too_large()),
                Ok(Incoming::Closing) => return None,
                Err(_) if pinged => self.connection.close(Close::TooSlow),
                Err(_) => self.connection.ping(),
            }
            pinged = true;
        }
    }
}

fn too_fast(wait: Duration) -> Refusal {
    Reason::MessagesTooFast { wait_ms: wait_ms(wait) }.into()
}
