//! Creating, deleting and expiring rooms.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tokio::sync::OnceCell;
use weighroom_protocol::{Code, CreateRoom, Reason, Refusal, RoomCreated};

use super::World;
use super::inbox::Input;
use super::loaded::LoadedRooms;
use crate::game::{KeyHash, Millis, Setup};
use crate::journal::{RoomKind, StoreError};
use crate::seldom::Seldom;

/// How many codes to try, since one may be taken.
const TRIES: usize = 8;
/// How often a full server counts its rooms again, since another program may have deleted some.
const RECOUNT: Duration = Duration::from_secs(1);

pub struct Lifecycle {
    world: Arc<World>,
    loaded: LoadedRooms,
    /// How many rooms the journal has: counted when first needed, and kept up from then on.
    stored: OnceCell<AtomicU64>,
    recount: Seldom,
}

impl Lifecycle {
    pub fn new(world: Arc<World>, loaded: LoadedRooms) -> Self {
        Self { world, loaded, stored: OnceCell::new(), recount: Seldom::every(RECOUNT) }
    }

    pub async fn create(&self, request: &CreateRoom) -> Result<RoomCreated, Refusal> {
        let host_key = self.world.new_key();
        let setup = Setup::check(request, KeyHash::of(&host_key))?;
        let count = async { self.world.journal.store().count().await.map(AtomicU64::new) };
        let stored =
            self.stored.get_or_try_init(|| count).await.map_err(|_| Refusal::unavailable())?;
        let is_full = || stored.load(Ordering::Relaxed) >= self.world.limits.rooms;
        if is_full() && self.recount.is_due() {
            self.count_again(stored).await.ok();
        }
        if is_full() {
            static WARNING: Seldom = Seldom::once_a_minute();
            if WARNING.is_due() {
                tracing::warn!("the server is full, and makes no more rooms: see --max-rooms");
            }
            return Err(Reason::NoSpaceForRoom.into());
        }
        for _ in 0..TRIES {
            let code = Code::generate(&self.world.dice);
            match self.world.journal.create(code, &setup, self.world.calendar_time()).await {
                Ok(()) => {
                    stored.fetch_add(1, Ordering::Relaxed);
                    return Ok(RoomCreated { code, host_key });
                }
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.report(code)),
            }
        }
        Err(Refusal::unavailable())
    }

    pub async fn delete(&self, code: Code) -> Result<(), Refusal> {
        self.world.journal.store().delete(code).await.map_err(|error| error.report(code))?;
        tracing::info!(room = %code, "deleted a room");
        self.forget(code).await;
        Ok(())
    }

    pub async fn expire(&self) -> Result<usize, StoreError> {
        if let Some(stored) = self.stored.get() {
            // Other servers make and delete rooms too.
            self.count_again(stored).await?;
        }
        // The calendar is read even while rooms are kept for ever, so that its readings are there
        // if that changes.
        let expiry_time =
            self.world.journal.store().check_clock(self.world.calendar_time()).await?;
        let games = self.expire_kind(RoomKind::Game, expiry_time).await?;
        Ok(games + self.expire_kind(RoomKind::Class, expiry_time).await?)
    }

    /// Corrects `stored` from the journal. Rooms that are made meanwhile stay in it, since the
    /// journal's count may have missed them.
    async fn count_again(&self, stored: &AtomicU64) -> Result<(), StoreError> {
        let before = stored.load(Ordering::Relaxed);
        let counted = self.world.journal.store().count().await?;
        let correct = |now: u64| Some(counted + now.saturating_sub(before));
        stored.fetch_update(Ordering::Relaxed, Ordering::Relaxed, correct).ok();
        Ok(())
    }

    async fn expire_kind(&self, kind: RoomKind, now: Millis) -> Result<usize, StoreError> {
        let Some(keep) = self.world.limits.keep(kind) else { return Ok(0) };
        let (cutoff, mut expired) = (now.saturating_sub(keep), 0);
        loop {
            let codes = self.world.journal.store().expire(kind, cutoff).await?;
            if codes.is_empty() {
                return Ok(expired);
            }
            expired += codes.len();
            for code in codes {
                if kind == RoomKind::Class {
                    // This is a warning, so that a teacher's window shows it too.
                    let days = self.world.limits.days_kept(kind);
                    tracing::warn!(room = %code, "deleted a class after {days} days without use");
                }
                self.forget(code).await;
            }
        }
    }

    async fn forget(&self, code: Code) {
        self.world.journal.announce(code);
        if let Some(stored) = self.stored.get() {
            stored
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |count| count.checked_sub(1))
                .ok();
        }
        if let Some(inbox) = self.loaded.get(code) {
            inbox.send(Box::new(Input::Deleted)).await;
        }
    }
}
