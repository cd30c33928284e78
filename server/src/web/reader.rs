use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::timeout;
use tungstenite::Message;
use weighroom_protocol::{ClientMessage, Close, ErrorCode, Refusal};

use super::Guard;
use super::reply::too_large;
use super::wire::{Heard, Wire};
use crate::live::Outlet;

const BURST: NonZeroU32 = NonZeroU32::new(100).unwrap();
/// A socket is closed once its refused frames outnumber its accepted ones by this many.
const MOST_EXCESS: u32 = 200;

/// Reads a socket's messages, holding it to its rate and checking that it is alive.
pub struct Reader<'a> {
    wire: &'a Wire,
    rate: DefaultDirectRateLimiter,
    excess: u32,
    ping_after: Duration,
}

impl<'a> Reader<'a> {
    pub fn new(wire: &'a Wire, guard: &Guard) -> Self {
        let quota = Quota::per_second(guard.max_message_rate)
            .allow_burst(BURST.max(guard.max_message_rate));
        let ping_after = Duration::from_secs(guard.ping_seconds.get().into());
        Self { wire, rate: RateLimiter::direct(quota), excess: 0, ping_after }
    }

    /// The client's next message, or none once the socket is closing.
    pub async fn next(&mut self) -> Option<Result<ClientMessage, Refusal>> {
        loop {
            let frame = self.next_frame().await?;
            let in_time = self.rate.check().is_ok();
            self.excess = if in_time { self.excess.saturating_sub(1) } else { self.excess + 1 };
            if self.excess > MOST_EXCESS {
                self.wire.turn_away(too_fast());
                return None;
            }
            return Some(match frame {
                Message::Text(_) | Message::Binary(_) if !in_time => Err(too_fast()),
                Message::Text(text) => ClientMessage::parse(&text),
                Message::Binary(_) => {
                    Err(ErrorCode::BinaryFrame.saying("Send messages as text, not binary."))
                }
                _ => continue,
            });
        }
    }

    async fn next_frame(&self) -> Option<Message> {
        for pinged in [false, true] {
            match timeout(self.ping_after, self.wire.hear()).await {
                Ok(Heard::Message(message)) => return Some(message),
                Ok(Heard::TooLarge) => self.wire.turn_away(too_large()),
                Ok(Heard::Closing) => break,
                Err(_) if pinged => self.wire.close(Close::TooSlow),
                Err(_) => self.wire.ping(),
            }
        }
        None
    }
}

fn too_fast() -> Refusal {
    ErrorCode::TooFast.saying("That was too fast, so it didn't count. Slow down and try again.")
}
