//! A room's task: load, then decide, store and publish until it is idle.

use std::time::Duration;

use tokio::task::coop::unconstrained;
use weighroom_protocol::ErrorCode;

use super::Membership;
use super::crowd::Crowd;
use super::draft::{Decision, Draft};
use super::inbox::{INBOX_SIZE, Input};
use super::registry::Lease;
use crate::game::Room;
use crate::journal::{Head, StoreError};

/// How long a room with no sockets stays in memory.
const IDLE: Duration = Duration::from_secs(30);

struct Live {
    lease: Lease,
    room: Room,
    head: Head,
    crowd: Crowd,
}

pub(super) async fn run(mut lease: Lease) {
    match lease.rooms.world.journal.load(lease.code).await {
        Ok((room, head)) => Live { lease, room, head, crowd: Crowd::default() }.serve().await,
        Err(error) => {
            let refusal = error.report(lease.code);
            while let Ok(input) = lease.inputs.try_recv() {
                match *input {
                    Input::Join { reply, .. } => drop(reply.send(Err(refusal.clone()))),
                    Input::Look(reply) => drop(reply.send(Err(refusal.clone()))),
                    Input::Message(..) | Input::Leave(_) => {}
                }
            }
        }
    }
}

impl Live {
    async fn serve(mut self) {
        loop {
            let mut inputs = Vec::new();
            tokio::select! {
                biased;
                () = self.lease.rooms.stopping.cancelled() => return,
                _ = self.lease.inputs.recv_many(&mut inputs, INBOX_SIZE) => {}
                () = tokio::time::sleep(IDLE), if self.crowd.is_empty() => return,
            }
            if let Err(error) = self.turn(inputs).await {
                error.report(self.lease.code);
                return;
            }
        }
    }

    async fn turn(&mut self, inputs: Vec<Box<Input>>) -> Result<(), StoreError> {
        let world = &self.lease.rooms.world;
        let mut draft = Draft::new(&self.room, world.now());
        let mut decisions: Vec<_> =
            inputs.iter().map(|input| draft.decide(input, &self.crowd, &mut &world.dice)).collect();
        if !draft.records.is_empty() {
            match world.journal.append(&mut self.head, &draft.records, &draft.room).await {
                Ok(()) => self.room = draft.room,
                Err(error @ StoreError::Failed(_)) => {
                    error.report(self.lease.code);
                    draft.records.clear();
                    let refusal = ErrorCode::NotSaved.saying("That couldn't be saved. Try again.");
                    for decision in decisions.iter_mut().filter(|d| !matches!(d, Decision::Passing))
                    {
                        *decision = Decision::Refused(refusal.clone());
                    }
                }
                Err(error) => return Err(error),
            }
        }
        unconstrained(async {
            for (input, decision) in inputs.into_iter().zip(decisions) {
                self.carry_out(*input, decision);
            }
            self.crowd.publish(&self.room, &draft.records);
        })
        .await;
        Ok(())
    }

    fn carry_out(&mut self, input: Input, decision: Decision) {
        match (input, decision) {
            (Input::Join { outlet, reply, .. }, Decision::Admitted(actor)) => {
                let peer = self.crowd.enter(&self.room, actor, outlet);
                reply.send(Ok(Membership { peer, inbox: self.lease.inbox.clone() })).ok();
            }
            (Input::Join { reply, .. }, Decision::Refused(refusal)) => {
                drop(reply.send(Err(refusal)))
            }
            (Input::Message(peer, _), Decision::Refused(refusal)) => {
                self.crowd.refuse(peer, refusal)
            }
            (Input::Message(peer, _), Decision::Moved(player, run)) => {
                self.crowd.answer(peer, player, &run);
            }
            (Input::Message(peer, Ok(message)), Decision::Passing) => {
                if let Err(refusal) = self.crowd.pass(&self.room, peer, &message) {
                    self.crowd.refuse(peer, refusal);
                }
            }
            (Input::Leave(peer), _) => self.crowd.leave(&self.room, peer),
            (Input::Look(reply), _) => drop(reply.send(Ok(self.room.clone()))),
            (Input::Join { .. } | Input::Message(..), _) => {}
        }
    }
}
