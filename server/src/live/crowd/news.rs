//! Telling a room of events other than moves.

use weighroom_protocol::{ErrorCode, Mode, PlayerId, Refusal, ServerMessage};

use super::{Crowd, Scene};
use crate::game::{Event, Record, Room, view};
use crate::live::Frame;

impl Crowd {
    /// Comes before any move that was stored together with `records`, which may have hidden it.
    pub fn withdraw_hidden_boards(&mut self, room: &Room, records: &[Record]) {
        if records
            .iter()
            .any(|record| matches!(record.event, Event::Configured { .. } | Event::Spotlit(_)))
        {
            self.aim_all(room);
        }
    }

    /// Shows what `records`, which are stored, have changed.
    pub fn publish(&mut self, scene: Scene<'_>, records: &[Record]) {
        let mut room_changed = false;
        for record in records {
            match &record.event {
                Event::Moved(..) | Event::Helped(..) | Event::HandoverOffered(..) => continue,
                // Elsewhere the bulletin does this, once for a crowd of arrivals.
                Event::Joined { .. } if scene.room.setup.mode == Mode::Solo => {
                    self.aim_all(scene.room)
                }
                Event::Joined { .. } => {}
                Event::Renamed(player, _) => self.show_name(scene.room, *player),
                Event::HandedOver(player, _) => {
                    self.unseat(scene, *player, &Refusal::handed_over())
                }
                Event::Removed(players) => {
                    players
                        .iter()
                        .for_each(|&player| self.unseat(scene, player, &Refusal::removed()));
                    room_changed = true;
                }
                Event::Rematched => {
                    for player in self.desks.players() {
                        let desk = self.desks.of(player);
                        (desk.pans, desk.marks) = Default::default();
                        self.stop_watching_others(scene.room, player);
                    }
                    room_changed = true;
                }
                _ => room_changed = true,
            }
            self.bulletin.outdate();
        }
        if room_changed {
            self.show_everything(scene);
        }
    }

    /// Sends each socket whatever differs from what it has.
    fn show_everything(&mut self, scene: Scene<'_>) {
        self.show_room(scene);
        // First, so that a board that has just been hidden is not sent once more.
        self.aim_all(scene.room);
        for player in self.desks.players() {
            if let Some(run) = view::run(scene.room, player) {
                self.show_run(player, &Frame::new(&ServerMessage::Run(run)));
            }
            self.show_name(scene.room, player);
        }
    }

    /// Tells everyone that the room has been deleted.
    pub fn disband(&self) {
        let why = ErrorCode::NoSuchRoom.saying("This room has been deleted.");
        self.peers.iter().for_each(|(_, peer)| peer.unseat(&why));
    }

    fn unseat(&mut self, scene: Scene<'_>, player: PlayerId, why: &Refusal) {
        for id in self.desks.of(player).sockets.clone() {
            if let Some(peer) = self.peers.get(id.0) {
                peer.unseat(why);
            }
            self.dismiss(scene, id);
        }
    }
}
