//! A room's task: load, then decide, store and publish until nobody needs it.

mod carry_out;
mod sharing;
mod storing;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use weighroom_protocol::Mode;

use super::crowd::{Crowd, Scene};
use super::inbox::{INBOX_SIZE, Input};
use super::registry::Lease;
use super::search;
use crate::game::{Millis, Room, timer};
use crate::journal::{Head, StoreError};

/// How long a room with no sockets stays in memory.
const IDLE: Millis = 30_000;
/// How long to wait before trying again to store an event that fell due.
const RETRY: Millis = 500;

/// Expiry is counted in days, so a room's use needs noting only now and then.
const NOTE_USE_EVERY: Millis = 60 * 60 * 1000;

struct Live {
    lease: Lease,
    room: Room,
    head: Head,
    crowd: Crowd,
    /// When the room last heard from anyone.
    heard_at: Millis,
    /// When the journal last noted that the room is in use.
    used_at: Millis,
    failed_at: Millis,
    /// When to check on the other servers next, if there can be any.
    beat_at: Option<Millis>,
    searches: Arc<AtomicBool>,
}

pub(super) async fn run(mut lease: Lease) {
    // Boxed, so that the task doesn't keep room for loading all its life.
    match Box::pin(lease.rooms.world.journal.load(lease.code)).await {
        Ok((room, head, used_at)) => {
            Box::pin(search::before_showing(&room, None)).await;
            let now = lease.rooms.world.now();
            let mut live = Live {
                beat_at: lease.rooms.world.relay().map(|_| now),
                lease,
                room,
                head,
                crowd: Crowd::new(now),
                heard_at: now,
                used_at,
                failed_at: 0,
                searches: Arc::default(),
            };
            if let Err(error) = live.serve().await {
                error.report(live.room.code);
                if error == StoreError::NoSuchRoom {
                    live.crowd.disband();
                }
            }
            live.report(live.crowd.farewell());
        }
        Err(error) => {
            let refusal = error.report(lease.code);
            while let Ok(input) = lease.inputs.try_recv() {
                input.refuse(&refusal);
            }
        }
    }
}

impl Live {
    /// An error means that the room in memory can't be trusted, and must be loaded afresh.
    async fn serve(&mut self) -> Result<(), StoreError> {
        loop {
            let now = self.now();
            let due = timer::next(&self.room, self.crowd.presence())
                .map(|due| due.at.max(self.failed_at + RETRY));
            // Other deadlines can be met on the next load, but who has gone is known only here.
            let must_stay =
                !self.crowd.is_empty() || self.room.setup.mode == Mode::Race && due.is_some();
            let unload = (!must_stay).then_some(self.heard_at + IDLE);
            if unload.is_some_and(|at| at <= now) {
                return Ok(());
            }
            let bulletin = self.crowd.next_bulletin(Scene { room: &self.room, now });
            let wake = [due, unload, bulletin, self.beat_at].into_iter().flatten().min();
            let nap = Duration::from_millis(wake.unwrap_or(now).saturating_sub(now));

            let mut inputs = Vec::new();
            tokio::select! {
                biased;
                () = self.lease.rooms.stopping.cancelled() => return Ok(()),
                _ = self.lease.inputs.recv_many(&mut inputs, INBOX_SIZE) => {}
                () = tokio::time::sleep(nap), if wake.is_some() => {}
            }
            if inputs.iter().any(|input| matches!(**input, Input::Deleted)) {
                return Err(StoreError::NoSuchRoom);
            }
            if !inputs.iter().all(|input| input.is_hearsay()) {
                self.heard_at = self.now();
            }
            if self.should_catch_up(&inputs) {
                Box::pin(self.keep_in_step()).await?;
            }
            let draft = self.store(&inputs).await?;
            self.carry_out(inputs, draft);
            let reports = self.crowd.reports(&self.room);
            self.report(reports);
            self.note_use().await;
        }
    }

    fn now(&self) -> Millis {
        self.lease.rooms.world.now()
    }

    /// Puts off the room's expiry while anyone is in it.
    async fn note_use(&mut self) {
        if !self.crowd.is_empty() && self.now() >= self.used_at + NOTE_USE_EVERY {
            self.used_at = self.now();
            let noted =
                self.lease.rooms.world.journal.store().touch(self.head.room, self.used_at).await;
            noted.map_err(|error| error.report(self.room.code)).ok();
        }
    }
}
