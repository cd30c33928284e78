//! Letting everyone hear of a draft that has been stored.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use weighroom_protocol::ServerMessage;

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
                (Input::Message(peer, _), decision) => answer(crowd, scene, peer, decision),
                (input, Decision::Refused(why)) => input.refuse(&why),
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
                (Input::Report(server, report), _) => crowd.hear(scene, server, report),
                (Input::Join { .. } | Input::Deleted | Input::Changed, _) => {}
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

fn answer(crowd: &mut Crowd, scene: Scene<'_>, peer: PeerId, decision: Decision) {
    match decision {
        Decision::Moved(moved) => crowd.moved(scene, Some(peer), &moved),
        Decision::Passing(passing) => crowd.pass(scene, peer, passing),
        Decision::Done(Some(answer)) => crowd.tell(peer, &answer),
        Decision::Refused(why) => crowd.tell(peer, &ServerMessage::Error(why)),
        Decision::Done(None) | Decision::Unneeded | Decision::Admitted(_) => {}
    }
}
