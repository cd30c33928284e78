//! Letting everyone hear of a draft that has been stored.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use weighroom_protocol::{ClientMessage, Refusal, ServerMessage};

use super::Live;
use crate::game::view;
use crate::live::crowd::{Crowd, Scene};
use crate::live::draft::{Decision, Draft};
use crate::live::inbox::{Input, Look, PeerId};
use crate::live::{Membership, search};

impl Live {
    pub(super) fn carry_out(&mut self, inputs: impl IntoIterator<Item = Box<Input>>, draft: Draft) {
        self.room = draft.room;
        self.searches.store(search::is_needed(&self.room.setup), Ordering::Relaxed);
        let scene = Scene { room: &self.room, now: self.now() };
        let crowd = &mut self.crowd;
        crowd.withdraw_hidden_boards(scene.room, &draft.records);

        let mut arrivals = Vec::new();
        for (input, decision) in inputs.into_iter().zip(draft.decisions) {
            match (*input, decision) {
                (Input::Message(peer, message), decision) => {
                    answer(crowd, scene, peer, message, decision)
                }
                (Input::Join { hello, outlet, reply }, Decision::Admitted(actor)) => {
                    // A later input may have taken the seat away. Unanswered, the hello is asked again.
                    if scene.room.admits(&hello, actor) {
                        arrivals.push((actor, outlet, reply));
                    }
                }
                (Input::Leave(peer), _) => crowd.leave(scene, peer),
                (Input::Look(reply), _) => {
                    let view = view::room(scene.room, scene.now, crowd.stand_in());
                    reply.send(Ok(Look { room: scene.room.clone(), view })).ok();
                }
                (input, Decision::Refused(why)) => input.refuse(&why),
                (Input::Join { .. } | Input::Deleted, _) => {}
            }
        }
        crowd.publish(scene, &draft.records);

        // Last, so that an arrival's first news is its welcome.
        for (actor, outlet, reply) in arrivals {
            let has_space =
                self.lease.rooms.world.limits.check_socket(actor, crowd.sockets_like(actor));
            let membership = has_space.map(|()| Membership {
                peer: crowd.enter(scene, actor, outlet),
                actor,
                inbox: self.lease.inbox.clone(),
                searches: Arc::clone(&self.searches),
            });
            reply.send(membership).ok();
        }
        crowd.send_bulletin(scene);
    }
}

fn answer(
    crowd: &mut Crowd,
    scene: Scene<'_>,
    peer: PeerId,
    message: Result<ClientMessage, Refusal>,
    decision: Decision,
) {
    let answer = match decision {
        Decision::Moved(moved) => return crowd.moved(scene, Some(peer), &moved),
        Decision::Done(answer) => answer.map(|answer| *answer),
        Decision::Refused(why) => Some(ServerMessage::Error(why)),
        Decision::Passing | Decision::Admitted(_) => message
            .and_then(|message| crowd.pass(scene, peer, &message))
            .err()
            .map(ServerMessage::Error),
    };
    if let Some(answer) = answer {
        crowd.tell(peer, &answer);
    }
}
