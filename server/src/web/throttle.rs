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

/// An address may make this many days' rooms at once. On the default limits, that and its daily
/// allowance come to well under all the rooms that the server keeps.
const DAYS_OF_ROOMS: NonZeroU32 = NonZeroU32::new(5).unwrap();

/// What is being tried.
#[derive(Clone, Copy)]
pub enum Try {
    Room(Code),
    /// A handover code in this room. Each room has an allowance of its own for these.
    Handover(Code),
}

/// What each address has been up to lately.
pub struct Throttle {
    records: DashMap<(Caller, Option<Code>), Record>,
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
    pub fn new(rooms_a_day: NonZeroU32) -> Self {
        let apart = Duration::from_secs(24 * 60 * 60) / rooms_a_day.get();
        let quota = Quota::with_period(apart).unwrap_or(Quota::per_second(rooms_a_day));
        let quota = quota.allow_burst(rooms_a_day.saturating_mul(DAYS_OF_ROOMS));
        Self { records: DashMap::new(), new_rooms: RateLimiter::keyed(quota) }
    }

    pub fn check_new_room(&self, caller: Caller) -> Result<(), Refusal> {
        let why = "Too many rooms have been made from here. Try again in a minute.";
        self.new_rooms.check_key(&caller).map_err(|_| ErrorCode::TooFast.saying(why))
    }

    /// Makes an `attempt` when its turn comes, and charges for it if the code was wrong.
    pub async fn attempt<T>(
        &self,
        caller: Caller,
        tried: Try,
        attempt: impl Future<Output = Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        let (account, code, wrong) = match tried {
            Try::Room(code) => ((caller, None), code, ErrorCode::NoSuchRoom),
            Try::Handover(code) => ((caller, Some(code)), code, ErrorCode::BadHandover),
        };
        let wait =
            self.records.get_mut(&account).map_or(Ok(None), |mut record| record.take_turn(code))?;
        if let Some(wait) = wait {
            sleep(wait).await;
        }
        let result = attempt.await;
        match &result {
            Ok(_) => self.remember(caller, code),
            Err(refusal) if refusal.code == wrong && wait.is_none() => {
                self.records.entry(account).or_default().charge();
            }
            Err(_) => {}
        }
        result
    }

    /// Notes that `caller` knows the room `code`.
    pub fn remember(&self, caller: Caller, code: Code) {
        let mut record = self.records.entry((caller, None)).or_default();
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
}

impl Record {
    /// How long an attempt must wait, having paid in advance; none if it is free.
    fn take_turn(&mut self, code: Code) -> Result<Option<Duration>, Refusal> {
        let owed = self.clear_at.saturating_duration_since(Instant::now());
        if owed <= ALLOWANCE || self.known.contains(&code) {
            return Ok(None);
        }
        if owed - ALLOWANCE > LONGEST_WAIT {
            let why = "Too many wrong codes have been tried from here. Try again in a moment.";
            return Err(ErrorCode::TooFast.saying(why));
        }
        self.charge();
        Ok(Some(owed - ALLOWANCE))
    }

    /// The debt has a ceiling, so that the address is free again moments after the guessing stops.
    fn charge(&mut self) {
        let now = Instant::now();
        self.clear_at = self.clear_at.clamp(now, now + ALLOWANCE + LONGEST_WAIT) + MISS;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_guesser_gets_two_tries_a_second_and_a_classmate_still_gets_in() {
        let (throttle, school) =
            (Throttle::new(NonZeroU32::MIN), Caller::at([192, 0, 2, 1].into()));
        let [wrong, right] = ["BBBBBB", "KQ7MXP"].map(|code| code.parse().unwrap());
        let guess = || {
            throttle
                .attempt(school, Try::Room(wrong), async { Err::<(), _>(Refusal::no_such_room()) })
        };
        let start = Instant::now();
        for _ in 0..321 {
            guess().await.unwrap_err();
        }
        assert_eq!(start.elapsed().as_secs(), 60);

        throttle.attempt(school, Try::Room(right), async { Ok(()) }).await.unwrap();
        let known_at = Instant::now();
        throttle.attempt(school, Try::Room(right), async { Ok(()) }).await.unwrap();
        assert_eq!(known_at.elapsed(), Duration::ZERO);
    }
}
