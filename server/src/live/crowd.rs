//! Who is connected to a room, and what each of them is sent.

use std::collections::BTreeMap;
use std::sync::Arc;

use slab::Slab;
use weighroom_protocol::{
    ClientMessage, ErrorCode, Marks, Pans, PlayerId, Refusal, ServerMessage, Watched,
};

use super::inbox::PeerId;
use super::peer::Peer;
use super::{Frame, Outlet, Slot};
use crate::game::{Actor, Event, Record, Room, view};

#[derive(Default)]
struct Desk {
    pans: Pans,
    marks: Marks,
    sockets: Vec<PeerId>,
    watchers: Vec<PeerId>,
}

/// The sockets in a room, and the passing things that are never stored.
#[derive(Default)]
pub struct Crowd {
    peers: Slab<Peer>,
    desks: BTreeMap<PlayerId, Desk>,
}

impl Crowd {
    pub fn is_empty(&self) -> bool {
        self.peers.is_empty()
    }

    pub fn actor(&self, peer: PeerId) -> Actor {
        self.peers.get(peer.0).map(|peer| peer.actor).unwrap_or_default()
    }

    pub fn refuse(&self, peer: PeerId, refusal: Refusal) {
        if let Some(peer) = self.peers.get(peer.0) {
            peer.refuse(refusal);
        }
    }

    pub fn answer(&mut self, peer: PeerId, player: PlayerId, run: &Frame) {
        self.desks.entry(player).or_default().pans = Pans::default();
        if let Some(peer) = self.peers.get_mut(peer.0) {
            peer.outlet.send(run, None);
            peer.assume(Slot::Run, Some(run));
        }
    }

    pub fn enter(&mut self, room: &Room, actor: Actor, outlet: Arc<dyn Outlet>) -> PeerId {
        let mut peer = Peer::new(actor, outlet);
        peer.tell(&ServerMessage::Welcome { player: actor.player, host: actor.host });
        peer.show(Slot::Room, &Frame::new(&ServerMessage::Room(view::room(room))));
        peer.assume(Slot::Audience, Some(&Frame::new(&ServerMessage::Audience { watchers: 0 })));
        let id = PeerId(self.peers.insert(peer));
        match actor.player {
            Some(player) => {
                self.desks.entry(player).or_default().sockets.push(id);
                self.show_board(room, id, player);
                self.show_presence(room, player);
            }
            None => self.aim(room, id),
        }
        id
    }

    pub fn leave(&mut self, room: &Room, id: PeerId) {
        let Some(peer) = self.peers.try_remove(id.0) else { return };
        for player in peer.actor.player.into_iter().chain(peer.watching) {
            let desk = self.desks.entry(player).or_default();
            desk.sockets.retain(|&other| other != id);
            desk.watchers.retain(|&other| other != id);
            self.show_presence(room, player);
        }
    }

    pub fn pass(
        &mut self,
        room: &Room,
        id: PeerId,
        message: &ClientMessage,
    ) -> Result<(), Refusal> {
        let seat = self.actor(id).player.and_then(|player| Some((player, room.seat(player)?)));
        let seat = seat.map(|(player, seat)| (player, seat.run.current(&room.setup).puzzle.coins));
        let seat =
            seat.ok_or(ErrorCode::NotPlaying.saying("You are watching, so you can't move coins."));
        let Some(peer) = self.peers.get_mut(id.0) else { return Ok(()) };
        match message {
            ClientMessage::Ping => peer.tell(&ServerMessage::Pong),
            ClientMessage::Watch { player } => {
                if player.is_some_and(|player| room.seat(player).is_none()) {
                    return Err(ErrorCode::NoSuchPlayer.saying("That player isn't in this room."));
                }
                peer.wish = *player;
                if peer.actor.player.is_none() {
                    peer.assume(Slot::Run, None);
                    self.aim(room, id);
                }
            }
            ClientMessage::Pans(pans) => {
                let (player, coins) = seat?;
                let pans = pans.check_loading(coins)?;
                self.desks.entry(player).or_default().pans = pans;
                self.relay(player, id, Slot::Pans, &ServerMessage::Pans { player, pans });
            }
            ClientMessage::Marks(marks) => {
                let (player, coins) = seat?;
                let marks = marks.check(coins)?;
                self.desks.entry(player).or_default().marks = marks;
                self.relay(player, id, Slot::Marks, &ServerMessage::Marks { player, marks });
            }
            _ => {
                return Err(ErrorCode::AlreadyGreeted.saying("This socket has said hello already."));
            }
        }
        Ok(())
    }

    pub fn publish(&mut self, room: &Room, records: &[Record]) {
        for record in records {
            match record.event {
                Event::Joined { .. } => {
                    let waiting = self.peers.iter().filter(|(_, peer)| peer.actor.player.is_none());
                    for id in waiting.map(|(id, _)| PeerId(id)).collect::<Vec<_>>() {
                        self.aim(room, id);
                    }
                }
                Event::Moved(player, _) => {
                    let Some(run) = view::run(room, player) else { continue };
                    let desk = self.desks.entry(player).or_default();
                    if run.weighings.is_empty() {
                        desk.marks = Marks::default();
                    }
                    let frame = Frame::new(&ServerMessage::Run(run));
                    for id in desk.sockets.iter().chain(&desk.watchers) {
                        if let Some(peer) = self.peers.get_mut(id.0) {
                            peer.show(Slot::Run, &frame);
                        }
                    }
                }
            }
        }
    }

    fn relay(&mut self, player: PlayerId, from: PeerId, slot: Slot, message: &ServerMessage) {
        let (frame, desk) = (Frame::new(message), self.desks.entry(player).or_default());
        for id in desk.sockets.iter().chain(&desk.watchers).filter(|&&id| id != from) {
            if let Some(peer) = self.peers.get(id.0) {
                peer.outlet.send(&frame, Some(slot));
            }
        }
    }

    fn aim(&mut self, room: &Room, id: PeerId) {
        let Some(peer) = self.peers.get_mut(id.0) else { return };
        let Some((player, _)) = room.seats().next() else {
            return peer
                .show(Slot::Watching, &Frame::new(&ServerMessage::Watching { player: None }));
        };
        if peer.watching.replace(player).is_none() {
            self.desks.entry(player).or_default().watchers.push(id);
        }
        self.show_board(room, id, player);
        self.show_presence(room, player);
    }

    fn show_board(&mut self, room: &Room, id: PeerId, player: PlayerId) {
        let (Some(peer), Some(run)) = (self.peers.get_mut(id.0), view::run(room, player)) else {
            return;
        };
        peer.show(Slot::Run, &Frame::new(&ServerMessage::Run(run)));
        let &mut Desk { pans, marks, .. } = self.desks.entry(player).or_default();
        if pans != Pans::default() {
            peer.tell(&ServerMessage::Pans { player, pans });
        }
        if marks != Marks::default() {
            peer.tell(&ServerMessage::Marks { player, marks });
        }
    }

    fn show_presence(&mut self, room: &Room, player: PlayerId) {
        let (Some(seat), Some(desk)) = (room.seat(player), self.desks.get(&player)) else { return };
        let (name, online) = (seat.name.as_str().to_owned(), !desk.sockets.is_empty());
        let watching = ServerMessage::Watching { player: Some(Watched { player, name, online }) };
        let audience = ServerMessage::Audience { watchers: desk.watchers.len() as u32 };
        for (ids, slot, message) in
            [(&desk.watchers, Slot::Watching, watching), (&desk.sockets, Slot::Audience, audience)]
        {
            let frame = Frame::new(&message);
            for id in ids {
                if let Some(peer) = self.peers.get_mut(id.0) {
                    peer.show(slot, &frame);
                }
            }
        }
    }
}
