//! The lobby, standings and roster. They go out a few times a second at most, and to a pupil
//! they are the same size in any room, so that a room's cost is not quadratic in its players.

use std::collections::HashMap;

use weighroom_protocol::{Mode, Phase, PlayerId, Roster, ServerMessage, Tile};

use super::{Crowd, Scene};
use crate::game::standings::{self, Place};
use crate::game::{Millis, timer, view};
use crate::live::{Frame, Slot};

const INTERVAL: Millis = 400;
/// How often a host's tiles are checked when nothing happens, since going idle is no event.
const QUIET_INTERVAL: Millis = 2000;

/// When the last bulletin went out, and what it told the hosts.
#[derive(Default)]
pub struct Bulletin {
    outdated: bool,
    sent_at: Millis,
    tiles: HashMap<PlayerId, Tile>,
    order: Vec<PlayerId>,
}

impl Bulletin {
    pub fn outdate(&mut self) {
        self.outdated = true;
    }
}

impl Crowd {
    /// When the next bulletin is due, if one is.
    pub fn next_bulletin(&self, scene: Scene<'_>) -> Option<Millis> {
        let Bulletin { outdated, sent_at, .. } = self.bulletin;
        if scene.room.setup.mode == Mode::Solo || self.is_empty() {
            return None;
        }
        let hosted = self.desks.hosts > 0 && scene.room.stage.phase() == Phase::Playing;
        // A server's clock can be set back.
        let sent_at = if sent_at > scene.now { 0 } else { sent_at };
        let stand_in = timer::stand_in_from(scene.room, &self.desks).filter(|&from| from > sent_at);
        [
            outdated.then_some(sent_at + INTERVAL),
            hosted.then_some(sent_at + QUIET_INTERVAL),
            stand_in,
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Sends the bulletin, if it is due.
    pub fn send_bulletin(&mut self, scene: Scene<'_>) {
        if self.next_bulletin(scene).is_none_or(|due| due > scene.now) {
            return;
        }
        (self.bulletin.outdated, self.bulletin.sent_at) = (false, scene.now);
        let room = scene.room;
        let stand_in = timer::stand_in(room, &self.desks, scene.now);
        if std::mem::replace(&mut self.stand_in, stand_in) != stand_in {
            self.show_room(scene);
        }
        self.aim_all(room);

        let places = standings::places(room.seats());
        let overview = Frame::new(&if room.stage.has_begun() {
            ServerMessage::Standings(view::standings(room, &places, &self.desks))
        } else {
            ServerMessage::Lobby(view::lobby(room, &self.desks))
        });
        self.peers.iter_mut().for_each(|(_, peer)| peer.show(Slot::Overview, &overview));
        self.show_places(scene, &places);
        if self.desks.hosts > 0 {
            self.show_roster(scene, &places);
        }
    }

    fn show_places(&mut self, scene: Scene<'_>, places: &[Place<'_>]) {
        for place in places {
            for id in self.desks.get(place.player).iter().flat_map(|desk| &desk.sockets) {
                let Some(peer) = self.peers.get_mut(id.0) else { continue };
                if scene.room.stage.has_begun() {
                    let place = view::ranked(scene.room, peer.actor, place, &self.desks);
                    peer.show(Slot::Place, &Frame::new(&ServerMessage::Place { place }));
                } else {
                    peer.assume(Slot::Place, None);
                }
            }
        }
    }

    fn show_roster(&mut self, scene: Scene<'_>, places: &[Place<'_>]) {
        let tile = |place| view::tile(scene.room, place, &self.desks, scene.now);
        let tiles: Vec<_> = places.iter().map(tile).collect();
        let order: Vec<_> = places.iter().map(|place| place.player).collect();
        let is_new =
            |tile: &&Tile| self.bulletin.tiles.get(&tile.standing.person.player) != Some(tile);
        let changes = Roster {
            tiles: tiles.iter().filter(is_new).cloned().collect(),
            order: (order != self.bulletin.order).then(|| order.clone()),
        };
        let changed = !changes.tiles.is_empty() || changes.order.is_some();
        let changes = Frame::new(&ServerMessage::Roster(changes));

        for (_, peer) in self.peers.iter_mut().filter(|(_, peer)| peer.actor.host) {
            // Changes can't be skipped, so a slow host waits, and then starts afresh.
            let behind = peer.outlet.is_behind();
            let has_roster = std::mem::replace(&mut peer.has_roster, !behind);
            if behind {
                self.bulletin.outdate();
            } else if !has_roster {
                let whole = Roster { tiles: tiles.clone(), order: Some(order.clone()) };
                peer.tell(&ServerMessage::Roster(whole));
            } else if changed {
                peer.outlet.send(&changes, None);
            }
        }
        self.bulletin.tiles = order.iter().copied().zip(tiles).collect();
        self.bulletin.order = order;
    }
}
