//! Messages that change nothing that is stored.

use weighroom_protocol::{ClientMessage, ErrorCode, Marks, Pans, PlayerId, Refusal, ServerMessage};

use super::{Crowd, Scene};
use crate::game::view::sight;
use crate::game::{Actor, Room};
use crate::live::inbox::PeerId;
use crate::live::{Frame, Slot};

/// One that has been checked.
pub enum Passing {
    Ping,
    Watch(Option<PlayerId>),
    Pans(PlayerId, Pans),
    Marks(PlayerId, Marks),
}

impl Passing {
    pub fn check(room: &Room, actor: Actor, message: &ClientMessage) -> Result<Self, Refusal> {
        let board = || {
            let (player, run) = room.run_of(actor)?;
            Ok((player, run.current(&room.setup).puzzle.coins))
        };
        match message {
            ClientMessage::Ping => Ok(Self::Ping),
            ClientMessage::Watch { player } => {
                player.map_or(Ok(()), |player| sight::check_watch(room, actor, player))?;
                Ok(Self::Watch(*player))
            }
            ClientMessage::Pans(pans) => {
                let (player, coins) = board()?;
                Ok(Self::Pans(player, pans.check_loading(coins)?))
            }
            ClientMessage::Marks(marks) => {
                let (player, coins) = board()?;
                Ok(Self::Marks(player, marks.check(coins)?))
            }
            _ => Err(ErrorCode::AlreadyGreeted.saying("This socket has said hello already.")),
        }
    }
}

impl Crowd {
    pub fn pass(&mut self, scene: Scene<'_>, id: PeerId, passing: Passing) {
        match passing {
            Passing::Ping => self.tell(id, &ServerMessage::Pong),
            Passing::Watch(player) => {
                let before = self.peers.get(id.0).and_then(|peer| peer.watching);
                self.wish(scene.room, id, player);
                // Asking for a board is answered with it, even if the socket had it already.
                if let Some(player) = player.filter(|&player| before == Some(player)) {
                    self.show_board(scene.room, &[id], player);
                }
            }
            Passing::Pans(player, pans) => {
                self.note_touch(scene, player);
                self.set_pans(Some(id), player, pans);
            }
            Passing::Marks(player, marks) => {
                self.note_touch(scene, player);
                self.set_marks(Some(id), player, marks);
            }
        }
    }

    pub(super) fn set_pans(&mut self, from: Option<PeerId>, player: PlayerId, pans: Pans) {
        self.desks.of(player).pans = pans;
        self.show_viewers(from, player, Slot::Pans, &ServerMessage::Pans { player, pans });
    }

    pub(super) fn set_marks(&mut self, from: Option<PeerId>, player: PlayerId, marks: Marks) {
        self.desks.of(player).marks = marks;
        self.show_viewers(from, player, Slot::Marks, &ServerMessage::Marks { player, marks });
    }

    fn note_touch(&mut self, scene: Scene<'_>, player: PlayerId) {
        let desk = self.desks.of(player);
        (desk.active_at, desk.noted_at) = (scene.now, scene.now.max(desk.noted_at + 1));
        self.desks.company.owe([player]);
    }

    fn show_viewers(
        &mut self,
        from: Option<PeerId>,
        player: PlayerId,
        slot: Slot,
        message: &ServerMessage,
    ) {
        let (frame, desk) = (Frame::new(message), self.desks.of(player));
        let others = desk.viewers().filter(|&id| Some(id) != from);
        for peer in others.filter_map(|id| self.peers.get(id.0)) {
            peer.outlet.send(&frame, Some(slot));
        }
    }
}
