//! Keeping in step with the other servers that have this room.
//!
//! Their notices only make it prompt. Every room also reads the journal on a steady beat.

use super::Live;
use crate::game::Millis;
use crate::journal::{Notice, StoreError};
use crate::live::crowd::Scene;
use crate::live::inbox::Input;
use crate::live::report::Report;

const BEAT: Millis = 2000;
/// Beats fall on multiples of this, so that many rooms share each trip to the database.
const BEAT_GRID: Millis = 50;

impl Live {
    pub(super) fn should_catch_up(&self, inputs: &[Box<Input>]) -> bool {
        self.is_beat_due() || inputs.iter().any(|input| matches!(**input, Input::Changed))
    }

    /// Catches up, and beats if it is time. While the database is away, the room carries on as it is.
    pub(super) async fn keep_in_step(&mut self) -> Result<(), StoreError> {
        let reached = match self.catch_up(false).await {
            Err(StoreError::Failed(_)) => false,
            caught_up => caught_up.map(|()| true)?,
        };
        if self.is_beat_due() {
            let now = self.now();
            if !reached || self.beat_at.is_some_and(|due| now > due + BEAT) {
                self.crowd.lose_touch(now);
            }
            self.beat_at = Some((now + BEAT) / BEAT_GRID * BEAT_GRID);
            if reached {
                let report = self.crowd.beat(Scene { room: &self.room, now });
                self.report(report);
            }
        }
        Ok(())
    }

    pub(super) fn report(&self, reports: impl IntoIterator<Item = Report>) {
        let Some(relay) = self.lease.rooms.world.relay() else { return };
        for text in reports.into_iter().filter_map(|report| serde_json::to_string(&report).ok()) {
            relay.send(Notice::Passing(self.room.code, text));
        }
    }

    fn is_beat_due(&self) -> bool {
        // The database's clock can be set back.
        self.beat_at.is_some_and(|at| !(at.saturating_sub(BEAT)..at).contains(&self.now()))
    }
}
