//! Which socket has which board, and keeping those boards current.

use std::collections::{BTreeMap, BTreeSet};

use weighroom_protocol::{Marks, Pans, PlayerId, ServerMessage};

use super::{Crowd, Scene, peer};
use crate::game::view::{self, sight};
use crate::game::{Room, standings};
use crate::live::inbox::PeerId;
use crate::live::{Frame, Slot};

/// A run just after a move, ready to send.
pub struct Moved {
    player: PlayerId,
    step: u64,
    new_round: bool,
    frame: Frame,
}

impl Moved {
    pub fn in_room(room: &Room, player: PlayerId) -> Option<Self> {
        let run = view::run(room, player)?;
        let (step, new_round) = (run.step, run.weighings.is_empty());
        Some(Self { player, step, new_round, frame: Frame::new(&ServerMessage::Run(run)) })
    }
}

impl Crowd {
    /// Answers the socket that made a move, if it is here, and shows the move to the others.
    pub fn moved(&mut self, scene: Scene<'_>, mover: Option<PeerId>, moved: &Moved) {
        if let Some(peer) = mover.and_then(|id| self.peers.get_mut(id.0)) {
            peer.outlet.send(&moved.frame, None);
            peer.assume(Slot::Run, Some(&moved.frame));
        }
        let desk = self.desks.of(moved.player);
        // A move made on another server shows that its player was there, even if no report did.
        (desk.pans, desk.active_at, desk.left_at) = (Pans::default(), scene.now, scene.now);
        if moved.new_round {
            desk.marks = Marks::default();
        }
        self.bulletin.outdate();
        // When a later move is already stored, the others skip to that.
        if scene.room.seat(moved.player).is_some_and(|seat| seat.run.step == moved.step) {
            self.show_run(moved.player, &moved.frame);
            self.stop_watching_others(scene.room, moved.player);
        }
    }

    /// A player who moves is playing again, so their sockets go back to their own board.
    pub(super) fn stop_watching_others(&mut self, room: &Room, player: PlayerId) {
        let sockets = self.desks.of(player).sockets.iter().copied();
        let wanders =
            |id: &PeerId| self.peers.get(id.0).is_some_and(|peer| peer.wish != Some(player));
        for id in sockets.filter(wanders).collect::<Vec<_>>() {
            self.wish(room, id, Some(player));
        }
    }

    pub(super) fn show_run(&mut self, player: PlayerId, frame: &Frame) {
        let desk = self.desks.of(player);
        peer::show_all(&mut self.peers, &desk.sockets, Slot::Run, frame);
        peer::show_all(&mut self.peers, &desk.watchers, Slot::WatchedRun, frame);
    }

    /// Sends these sockets the whole of a board: its run, pans and marks.
    pub(super) fn show_board(&mut self, room: &Room, ids: &[PeerId], player: PlayerId) {
        let Some(run) = view::run(room, player) else { return };
        let run = Frame::new(&ServerMessage::Run(run));
        let watching = self.watching_frames(room, player);
        let desk = self.desks.of(player);
        let (pans, marks) = (desk.pans, desk.marks);
        let notes = [
            (pans != Pans::default())
                .then(|| (Slot::Pans, Frame::new(&ServerMessage::Pans { player, pans }))),
            (marks != Marks::default())
                .then(|| (Slot::Marks, Frame::new(&ServerMessage::Marks { player, marks }))),
        ];
        for id in ids {
            let Some(peer) = self.peers.get_mut(id.0) else { continue };
            if peer.actor.player == Some(player) {
                peer.show(Slot::Run, &run);
            } else {
                peer.assume(Slot::WatchedRun, None);
                peer.show(Slot::WatchedRun, &run);
                peer.show(Slot::Watching, &watching[usize::from(peer.actor.host)]);
            }
            notes.iter().flatten().for_each(|(slot, frame)| peer.outlet.send(frame, Some(*slot)));
        }
    }

    /// Changes whose board a socket asks for.
    pub(super) fn wish(&mut self, room: &Room, id: PeerId, wish: Option<PlayerId>) {
        if let Some(peer) = self.peers.get_mut(id.0) {
            peer.wish = wish;
        }
        self.aim(room, &[id]);
    }

    /// Gives every socket the board that it should have now.
    pub(super) fn aim_all(&mut self, room: &Room) {
        let watchers = self.peers.iter().filter(|(_, peer)| !peer.keeps_to_own_board());
        self.aim(room, &watchers.map(|(id, _)| PeerId(id)).collect::<Vec<_>>());
    }

    /// The same for these sockets. They move in groups, since a new leader moves a whole audience.
    pub(super) fn aim(&mut self, room: &Room, ids: &[PeerId]) {
        let leader = standings::leader(room);
        let (mut left, mut arriving) = (BTreeSet::new(), BTreeMap::<_, Vec<_>>::new());
        for &id in ids {
            let Some(peer) = self.peers.get_mut(id.0) else { continue };
            let board = sight::board_for(room, peer.actor, peer.wish, leader);
            let board = board.filter(|&player| player == PlayerId::DEMO || room.stage.has_begun());
            let before = std::mem::replace(&mut peer.watching, board);
            if before != board || !peer.has_been_shown(Slot::Watching) {
                left.extend(before);
                arriving.entry(board).or_default().push(id);
            }
        }
        for player in left {
            self.desks.company.owe([player]);
            let stays = |id: &PeerId| {
                self.peers.get(id.0).is_some_and(|peer| peer.watching == Some(player))
            };
            self.desks.of(player).watchers.retain(stays);
            self.show_audience(player);
        }
        for (board, ids) in arriving {
            let Some(player) = board else {
                let nobody = Frame::new(&ServerMessage::Watching { player: None });
                peer::show_all(&mut self.peers, &ids, Slot::Watching, &nobody);
                continue;
            };
            self.desks.company.owe([player]);
            self.desks.of(player).watchers.extend(&ids);
            self.show_board(room, &ids, player);
            self.show_audience(player);
        }
    }
}
