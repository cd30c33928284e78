//! Messages that change nothing that is stored.

use weighroom_protocol::{ClientMessage, ErrorCode, PlayerId, Refusal, ServerMessage};

use super::{Crowd, Scene};
use crate::game::view::sight;
use crate::live::inbox::PeerId;
use crate::live::{Frame, Slot};

impl Crowd {
    pub fn pass(
        &mut self,
        scene: Scene<'_>,
        id: PeerId,
        message: &ClientMessage,
    ) -> Result<(), Refusal> {
        let (room, actor) = (scene.room, self.actor(id));
        let board = || {
            let (player, run) = room.run_of(actor)?;
            Ok((player, run.current(&room.setup).puzzle.coins))
        };
        match message {
            ClientMessage::Ping => self.tell(id, &ServerMessage::Pong),
            ClientMessage::Watch { player } => {
                player.map_or(Ok(()), |player| sight::check_watch(room, actor, player))?;
                let before = self.peers.get(id.0).and_then(|peer| peer.watching);
                self.wish(room, id, *player);
                // Asking for a board is answered with it, even if the socket had it already.
                if let Some(player) = player.filter(|&player| before == Some(player)) {
                    self.show_board(room, &[id], player);
                }
            }
            ClientMessage::Pans(pans) => {
                let (player, coins) = board()?;
                let pans = pans.check_loading(coins)?;
                self.desks.of(player).pans = pans;
                self.relay(scene, id, player, Slot::Pans, &ServerMessage::Pans { player, pans });
            }
            ClientMessage::Marks(marks) => {
                let (player, coins) = board()?;
                let marks = marks.check(coins)?;
                self.desks.of(player).marks = marks;
                self.relay(scene, id, player, Slot::Marks, &ServerMessage::Marks { player, marks });
            }
            _ => {
                return Err(ErrorCode::AlreadyGreeted.saying("This socket has said hello already."));
            }
        }
        Ok(())
    }

    fn relay(
        &mut self,
        scene: Scene<'_>,
        from: PeerId,
        player: PlayerId,
        slot: Slot,
        message: &ServerMessage,
    ) {
        let (frame, desk) = (Frame::new(message), self.desks.of(player));
        desk.active_at = scene.now;
        for peer in desk.viewers().filter(|&id| id != from).filter_map(|id| self.peers.get(id.0)) {
            peer.outlet.send(&frame, Some(slot));
        }
    }
}
