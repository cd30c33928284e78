use std::sync::Arc;

use weighroom_protocol::{Close, PlayerId, Refusal, ServerMessage};

use super::{Frame, Outlet, Slot};
use crate::game::Actor;

/// A socket, as its room knows it.
pub struct Peer {
    pub actor: Actor,
    pub outlet: Arc<dyn Outlet>,
    /// Whose board it asked for; none to follow the room.
    pub wish: Option<PlayerId>,
    /// Whose board it has, besides its own.
    pub watching: Option<PlayerId>,
    shown: [u64; Slot::COUNT],
}

impl Peer {
    pub fn new(actor: Actor, outlet: Arc<dyn Outlet>) -> Self {
        Self { actor, outlet, wish: actor.player, watching: None, shown: [0; Slot::COUNT] }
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
        self.outlet.send(&Frame::new(message), None);
    }

    pub fn refuse(&self, refusal: Refusal) {
        self.tell(&ServerMessage::Error(refusal));
    }
}

impl Drop for Peer {
    /// However a room ends, even in a panic, no socket is left waiting on it.
    fn drop(&mut self) {
        self.outlet.close(Close::TryAgain);
    }
}
