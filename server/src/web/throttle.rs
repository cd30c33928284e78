//! Slowing down whoever guesses at codes, without locking out the school that they share an
//! address with.
//!
//! Only wrong codes use up an address's allowance. Past it, a room that the address has reached
//! before still opens at once. Any other code waits its turn, right or wrong, since a quick yes
//! would tell a guesser as much as a quick no.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::time::Duration;

use dashmap::DashMap;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::time::{Instant, sleep};
use weighroom_protocol::{Code, ErrorCode, Refusal};

use super::caller::Caller;

/// What each wrong code costs.
const MISS: Duration = Duration::from_millis(500);
/// 200 wrong codes: enough for a school's typing mistakes.
const ALLOWANCE: Duration = Duration::from_secs(100);
const LONGEST_WAIT: Duration = Duration::from_secs(4);
const MOST_KNOWN: usize = 10_000;
/// Longer than a school day, so that a class is known all day.
const FORGET_AFTER: Duration = Duration::from_secs(12 * 60 * 60);

/// What each address has been up to lately.
pub struct Throttle {
    records: DashMap<Caller, Record>,
    new_rooms: DefaultKeyedRateLimiter<Caller>,
}

struct Record {
    /// When its wrong codes will have been paid for.
    clear_at: Instant,
    seen_at: Instant,
    known: HashSet<Code>,
}

impl Default for Record {
    fn default() -> Self {
        Self { clear_at: Instant::now(), seen_at: Instant::now(), known: HashSet::new() }
    }
}

impl Throttle {
    pub fn new(rooms_a_minute: NonZeroU32) -> Self {
        Self {
            records: DashMap::new(),
            new_rooms: RateLimiter::keyed(Quota::per_minute(rooms_a_minute)),
        }
    }

    pub fn check_new_room(&self, caller: Caller) -> Result<(), Refusal> {
        let why = "Too many rooms have been made from here. Try again in a minute.";
        self.new_rooms.check_key(&caller).map_err(|_| ErrorCode::TooFast.saying(why))
    }

    /// Makes an `attempt` on the room `code`. With `secret`, it also tries a handover code.
    pub async fn attempt<T>(
        &self,
        caller: Caller,
        code: Code,
        secret: bool,
        attempt: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        let wait = self.take_turn(caller, (!secret).then_some(code))?;
        if let Some(wait) = wait {
            sleep(wait).await;
        }
        let result = attempt.await;
        match result.as_ref().map_err(|refusal| refusal.code) {
            Ok(_) => self.remember(caller, code),
            Err(ErrorCode::NoSuchRoom | ErrorCode::BadHandover) if wait.is_none() => {
                let mut record = self.records.entry(caller).or_default();
                record.clear_at = record.clear_at.max(Instant::now()) + MISS;
            }
            Err(_) => {}
        }
        result
    }

    /// Notes that `caller` knows the room `code`.
    pub fn remember(&self, caller: Caller, code: Code) {
        let mut record = self.records.entry(caller).or_default();
        if record.known.len() >= MOST_KNOWN {
            record.known.clear();
        }
        record.known.insert(code);
        record.seen_at = Instant::now();
    }

    /// Forgets the addresses that have gone quiet.
    pub fn sweep(&self) {
        self.records
            .retain(|_, record| record.seen_at.max(record.clear_at).elapsed() < FORGET_AFTER);
        self.new_rooms.retain_recent();
    }

    /// How long this attempt must wait, having paid in advance; none if it is free.
    fn take_turn(&self, caller: Caller, code: Option<Code>) -> Result<Option<Duration>, Refusal> {
        let Some(mut record) = self.records.get_mut(&caller) else { return Ok(None) };
        let owed = record.clear_at.saturating_duration_since(Instant::now());
        if owed <= ALLOWANCE || code.is_some_and(|code| record.known.contains(&code)) {
            return Ok(None);
        }
        if owed - ALLOWANCE > LONGEST_WAIT {
            let why = "Too many wrong codes have been tried from here. Try again in a moment.";
            return Err(ErrorCode::TooFast.saying(why));
        }
        record.clear_at += MISS;
        Ok(Some(owed - ALLOWANCE))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_guesser_gets_two_tries_a_second_and_a_classmate_still_gets_in() {
        let (throttle, school) =
            (Throttle::new(NonZeroU32::MAX), Caller::at([192, 0, 2, 1].into()));
        let [wrong, right] = ["BBBBBB", "KQ7MXP"].map(|code| code.parse().unwrap());
        let guess = || {
            throttle.attempt(school, wrong, false, async { Err::<(), _>(Refusal::no_such_room()) })
        };
        let start = Instant::now();
        for _ in 0..321 {
            guess().await.unwrap_err();
        }
        assert_eq!(start.elapsed().as_secs(), 60);

        throttle.attempt(school, right, false, async { Ok(()) }).await.unwrap();
        let known_at = Instant::now();
        throttle.attempt(school, right, false, async { Ok(()) }).await.unwrap();
        assert_eq!(known_at.elapsed(), Duration::ZERO);
    }
}
