use std::collections::BTreeMap;

use weighroom_protocol::{Marks, Pans, PlayerId};

use super::company::Company;
use crate::game::{Millis, Presence};
use crate::live::inbox::PeerId;

/// The passing things about one seat.
#[derive(Default)]
pub struct Desk {
    pub pans: Pans,
    pub marks: Marks,
    /// When the pans or marks were last set, on any server.
    pub noted_at: Millis,
    pub sockets: Vec<PeerId>,
    pub watchers: Vec<PeerId>,
    pub left_at: Millis,
    pub active_at: Millis,
}

/// Every seat's desk, and so who is here.
pub struct Desks {
    /// Boxed, since a tree's node has room for eleven and most rooms have one.
    desks: BTreeMap<PlayerId, Box<Desk>>,
    pub company: Company,
    pub hosts: usize,
    pub host_left_at: Millis,
    /// Nobody counts as gone since before this: when the room was loaded, or last out of touch.
    pub known_since: Millis,
}

impl Desks {
    pub fn new(now: Millis) -> Self {
        let (desks, company) = Default::default();
        Self { desks, company, hosts: 0, host_left_at: now, known_since: now }
    }

    pub fn get(&self, player: PlayerId) -> Option<&Desk> {
        self.desks.get(&player).map(Box::as_ref)
    }

    pub fn of(&mut self, player: PlayerId) -> &mut Desk {
        self.desks.entry(player).or_default()
    }

    pub fn players(&self) -> Vec<PlayerId> {
        self.desks.keys().copied().collect()
    }
}

impl Desk {
    /// Every socket that has this board.
    pub fn viewers(&self) -> impl Iterator<Item = PeerId> {
        self.sockets.iter().chain(&self.watchers).copied()
    }
}

impl Presence for Desks {
    fn away_since(&self, player: PlayerId) -> Option<Millis> {
        match self.get(player) {
            _ if self.company.seen(player).online => None,
            Some(desk) => desk.sockets.is_empty().then_some(desk.left_at.max(self.known_since)),
            None => Some(self.known_since),
        }
    }

    fn host_away_since(&self) -> Option<Millis> {
        (self.hosts == 0 && !self.company.has_host()).then_some(self.host_left_at)
    }

    fn active_at(&self, player: PlayerId) -> Millis {
        self.get(player).map_or(self.known_since, |desk| desk.active_at)
    }
}
