//! Getting a draft into the journal, among other writers.

use super::Live;
use crate::journal::{Hold, StoreError};
use crate::live::crowd::{Moved, Scene};
use crate::live::draft::Draft;
use crate::live::inbox::Input;
use crate::live::search;

/// After this many losses a writer queues for the room, so that a quicker one can't starve it.
const LOSSES_BEFORE_HOLDING: u32 = 2;

impl Live {
    /// Decides `inputs` and appends the result, starting again if another writer gets in first.
    pub(super) async fn store(&mut self, inputs: &[Box<Input>]) -> Result<Draft, StoreError> {
        // Whether the room is known to hold all that was stored before `inputs` came.
        let mut current = self.lease.rooms.world.relay().is_none();
        let (mut losses, mut hold) = (0, None);
        loop {
            let world = &self.lease.rooms.world;
            let draft = Draft::decide(&self.room, inputs, &self.crowd, world);
            if !draft.records.is_empty() {
                match world.journal.append(&mut self.head, &draft.records, &draft.room, hold).await
                {
                    Ok(()) => return Ok(draft),
                    Err(StoreError::Conflict) => losses += 1,
                    Err(error) => {
                        return self.give_up(error, draft.unsaved(&self.room, current, inputs));
                    }
                }
            } else if current || !draft.has_answers(inputs) {
                return Ok(draft);
            }
            match Box::pin(self.get_ready(losses)).await {
                Ok(turn) => (hold, current) = (turn, true),
                Err(error) => return self.give_up(error, draft.unsaved(&self.room, false, inputs)),
            }
        }
    }

    /// Applies and shows what other writers have appended.
    /// While `holding` the room it doesn't queue to search, since other servers are waiting.
    pub(super) async fn catch_up(&mut self, holding: bool) -> Result<(), StoreError> {
        for record in self.lease.rooms.world.journal.since(&mut self.head).await? {
            self.room.apply(&record);
            let mover = record.event.mover();
            if mover.is_some() && !holding {
                search::before_showing(&self.room, mover).await;
            }
            let scene = Scene { room: &self.room, now: self.now() };
            match mover.and_then(|player| Moved::in_room(&self.room, player)) {
                Some(moved) => self.crowd.moved(scene, None, &moved),
                None => self.crowd.publish(scene, &[record]),
            }
        }
        Ok(())
    }

    async fn get_ready(&mut self, losses: u32) -> Result<Option<Box<dyn Hold>>, StoreError> {
        let mut hold = None;
        if losses >= LOSSES_BEFORE_HOLDING {
            hold = self.lease.rooms.world.journal.store().hold(self.head.room).await?;
        }
        self.catch_up(hold.is_some()).await.map(|()| hold)
    }

    /// The room carries on only if it is certain that nothing was written.
    fn give_up(&mut self, error: StoreError, unsaved: Draft) -> Result<Draft, StoreError> {
        let StoreError::Failed(_) = error else { return Err(error) };
        error.report(self.room.code);
        self.failed_at = self.now();
        Ok(unsaved)
    }
}
