//! The database's clock, and whether the database is there.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::time::Instant;

use parking_lot::Mutex;
use sqlx::PgExecutor;

use crate::game::Millis;

/// What was learnt when the database was last asked the time.
pub struct Pulse {
    started: Instant,
    /// The database's time at `started`.
    offset: AtomicI64,
    away: AtomicBool,
    /// When a connection was last found dead.
    faltered: Mutex<Instant>,
}

impl Pulse {
    pub fn new() -> Self {
        let (started, (offset, away)) = (Instant::now(), Default::default());
        Self { started, offset, away, faltered: Mutex::new(started) }
    }

    /// Asks the time. Our reckoning moves only as far as the answer proves it wrong,
    /// so a slow answer doesn't disturb it.
    pub async fn take(&self, db: impl PgExecutor<'_>) -> sqlx::Result<()> {
        let asked = self.elapsed();
        let time = "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint";
        let time: i64 = sqlx::query_scalar(time).fetch_one(db).await?;
        let offset = self.offset.load(Ordering::Relaxed);
        self.offset.store(offset.max(time - self.elapsed()).min(time - asked), Ordering::Relaxed);
        if self.away.swap(false, Ordering::Relaxed) {
            tracing::info!("the database is back");
        }
        Ok(())
    }

    /// Notes that one connection has died, and so the others may have.
    pub fn falter(&self) {
        *self.faltered.lock() = Instant::now();
    }

    pub fn has_faltered_since(&self, time: Instant) -> bool {
        *self.faltered.lock() > time
    }

    /// Notes that the database can't be reached.
    pub fn lose(&self, why: impl std::fmt::Display) {
        if !self.away.swap(true, Ordering::Relaxed) {
            tracing::error!("the database is away, and moves are refused until it is back: {why}");
        }
    }

    pub fn is_away(&self) -> bool {
        self.away.load(Ordering::Relaxed)
    }

    pub fn now(&self) -> Millis {
        Millis::try_from(self.offset.load(Ordering::Relaxed) + self.elapsed()).unwrap_or_default()
    }

    fn elapsed(&self) -> i64 {
        self.started.elapsed().as_millis() as i64
    }
}
