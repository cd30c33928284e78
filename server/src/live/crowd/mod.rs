//! Who is connected to a room, and what each of them is sent.

mod boards;
mod bulletin;
mod company;
mod desks;
mod news;
mod passing;
mod peer;
mod reports;

use std::sync::Arc;

pub use boards::Moved;
use bulletin::Bulletin;
use desks::Desks;
pub use passing::Passing;
use peer::Peer;
use slab::Slab;
use weighroom_protocol::{Mode, PlayerId, ServerMessage};

use super::inbox::PeerId;
use super::{Frame, Outlet, Slot};
use crate::game::{Actor, Millis, Presence, Room, view};

/// The room as it is stored, and the time.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub room: &'a Room,
    pub now: Millis,
}

/// The sockets in a room, and the passing things that are never stored.
pub struct Crowd {
    peers: Slab<Peer>,
    desks: Desks,
    bulletin: Bulletin,
    spectators: usize,
    /// The stand-in that everyone was last told of.
    stand_in: Option<PlayerId>,
}

impl Crowd {
    pub fn new(now: Millis) -> Self {
        Self {
            peers: Slab::new(),
            desks: Desks::new(now),
            bulletin: Bulletin::default(),
            spectators: 0,
            stand_in: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.peers.is_empty()
    }

    pub fn presence(&self) -> &dyn Presence {
        &self.desks
    }

    pub fn stand_in(&self) -> Option<PlayerId> {
        self.stand_in
    }

    pub fn actor(&self, id: PeerId) -> Actor {
        self.peers.get(id.0).map(|peer| peer.actor).unwrap_or_default()
    }

    /// Sends one socket a message that is never skipped.
    pub fn tell(&self, id: PeerId, message: &ServerMessage) {
        if let Some(peer) = self.peers.get(id.0) {
            peer.tell(message);
        }
    }

    /// How many sockets there are of `actor`'s kind: its seat's, the host's, or spectators'.
    pub fn sockets_like(&self, actor: Actor) -> usize {
        match actor.player {
            Some(player) => self.desks.get(player).map_or(0, |desk| desk.sockets.len()),
            None if actor.host => self.desks.hosts,
            None => self.spectators,
        }
    }

    /// Adds a socket, and sends it all that it needs.
    pub fn enter(&mut self, scene: Scene<'_>, actor: Actor, outlet: Arc<dyn Outlet>) -> PeerId {
        let mut peer = Peer::new(actor, outlet);
        peer.tell(&ServerMessage::Welcome {
            player: actor.player,
            host: actor.host,
            build: weighroom_client::build().into(),
        });
        peer.show(Slot::Room, &self.room_frame(scene));
        peer.assume(Slot::Audience, Some(&Frame::new(&ServerMessage::Audience { watchers: 0 })));
        let id = PeerId(self.peers.insert(peer));
        self.desks.hosts += usize::from(actor.host);
        self.spectators += usize::from(actor == Actor::default());
        self.bulletin.outdate();
        self.desks.company.owe(actor.player);
        match actor.player {
            Some(player) => {
                let desk = self.desks.of(player);
                desk.sockets.push(id);
                desk.active_at = scene.now;
                self.show_board(scene.room, &[id], player);
                self.show_name(scene.room, player);
                self.show_audience(player);
            }
            None => self.aim(scene.room, &[id]),
        }
        id
    }

    pub fn leave(&mut self, scene: Scene<'_>, id: PeerId) {
        self.dismiss(scene, id);
        self.spectators -= usize::from(self.peers.try_remove(id.0).is_some());
    }

    /// Makes a socket a spectator with no board. Its number is held until it leaves.
    fn dismiss(&mut self, scene: Scene<'_>, id: PeerId) {
        let Some(peer) = self.peers.get_mut(id.0) else { return };
        let (actor, watching) = (std::mem::take(&mut peer.actor), peer.watching.take());
        self.desks.company.owe(actor.player.into_iter().chain(watching));
        if actor.host {
            self.desks.hosts -= 1;
            self.desks.host_left_at = scene.now;
        }
        if let Some(player) = actor.player {
            let desk = self.desks.of(player);
            desk.sockets.retain(|&other| other != id);
            desk.left_at = scene.now;
            self.show_name(scene.room, player);
        }
        if let Some(player) = watching {
            self.desks.of(player).watchers.retain(|&other| other != id);
            self.show_audience(player);
        }
        if actor != Actor::default() {
            self.spectators += 1;
            self.bulletin.outdate();
        }
    }

    fn room_frame(&self, scene: Scene<'_>) -> Frame {
        Frame::new(&ServerMessage::Room(view::room(scene.room, scene.now, self.stand_in)))
    }

    fn show_room(&mut self, scene: Scene<'_>) {
        let frame = self.room_frame(scene);
        self.peers.iter_mut().for_each(|(_, peer)| peer.show(Slot::Room, &frame));
    }

    /// Tells a seat's sockets their name, and its watchers who it is and whether they are here.
    fn show_name(&mut self, room: &Room, player: PlayerId) {
        let (Some(seat), Some(desk)) = (room.seat(player), self.desks.get(player)) else { return };
        if room.setup.mode != Mode::Solo {
            let frame =
                Frame::new(&ServerMessage::Seat { player, name: seat.name.as_str().into() });
            peer::show_all(&mut self.peers, &desk.sockets, Slot::Seat, &frame);
        }
        if !desk.watchers.is_empty() {
            let frames = self.watching_frames(room, player);
            for id in &desk.watchers {
                if let Some(peer) = self.peers.get_mut(id.0) {
                    peer.show(Slot::Watching, &frames[usize::from(peer.actor.host)]);
                }
            }
        }
    }

    /// The `watching` message for anyone, and then for a host, who may know a hidden name.
    fn watching_frames(&self, room: &Room, player: PlayerId) -> [Frame; 2] {
        [false, true].map(|host| {
            let person = view::person(room, Actor { player: None, host }, player, &self.desks);
            Frame::new(&ServerMessage::Watching { player: Some(person) })
        })
    }

    fn show_audience(&mut self, player: PlayerId) {
        let elsewhere = self.desks.company.seen(player).watchers;
        let desk = self.desks.of(player);
        let watchers = elsewhere.saturating_add(desk.watchers.len() as u32);
        let frame = Frame::new(&ServerMessage::Audience { watchers });
        peer::show_all(&mut self.peers, &desk.sockets, Slot::Audience, &frame);
    }
}
