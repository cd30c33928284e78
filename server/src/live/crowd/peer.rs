use std::sync::Arc;

use slab::Slab;
use weighroom_protocol::{Close, PlayerId, Refusal, ServerMessage};

use crate::game::Actor;
use crate::live::inbox::PeerId;
use crate::live::{Frame, Outlet, Slot};
use crate::metrics::METRICS;

/// A socket, as its room knows it.
pub struct Peer {
    pub actor: Actor,
    pub outlet: Arc<dyn Outlet>,
    /// Whose board it asked for; none to follow the room.
    pub wish: Option<PlayerId>,
    /// Whose board it has, besides its own.
    pub watching: Option<PlayerId>,
    /// Whether it has every tile as of the last bulletin, and so needs only changes.
    pub has_roster: bool,
    shown: [u64; Slot::COUNT],
}

impl Peer {
    pub fn new(actor: Actor, outlet: Arc<dyn Outlet>) -> Self {
        Self {
            actor,
            outlet,
            wish: actor.player,
            watching: None,
            has_roster: false,
            shown: [0; Slot::COUNT],
        }
    }

    /// Sends a state, unless it is the one that the socket has. A newer one may overtake it.
    pub fn show(&mut self, slot: Slot, frame: &Frame) {
        if std::mem::replace(&mut self.shown[slot as usize], frame.digest) != frame.digest {
            self.outlet.send(frame, Some(slot));
        }
    }

    /// Notes that the socket has a state without being sent it, or with none, must be sent it.
    pub fn assume(&mut self, slot: Slot, frame: Option<&Frame>) {
        self.shown[slot as usize] = frame.map_or(0, |frame| frame.digest);
    }

    /// Sends a message that is never skipped.
    pub fn tell(&self, message: &ServerMessage) {
        if let ServerMessage::Error(refusal) = message {
            METRICS.count_refusal(refusal.code);
        }
        self.outlet.send(&Frame::new(message), None);
    }

    /// Says why the socket can't stay, and closes it for good.
    pub fn unseat(&self, why: &Refusal) {
        self.tell(&ServerMessage::Error(why.clone()));
        self.outlet.close(Close::Unseated);
    }

    pub fn has_been_shown(&self, slot: Slot) -> bool {
        self.shown[slot as usize] != 0
    }

    pub fn keeps_to_own_board(&self) -> bool {
        self.actor.player.is_some() && self.wish == self.actor.player
    }
}

/// Shows a state to each of `ids`.
pub fn show_all(peers: &mut Slab<Peer>, ids: &[PeerId], slot: Slot, frame: &Frame) {
    for id in ids {
        if let Some(peer) = peers.get_mut(id.0) {
            peer.show(slot, frame);
        }
    }
}

impl Drop for Peer {
    /// However a room ends, even in a panic, no socket is left waiting on it.
    fn drop(&mut self) {
        self.outlet.close(Close::TryAgain);
    }
}
