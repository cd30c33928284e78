//! The other servers that have this room in memory, and who is connected to each.

use std::collections::{BTreeMap, BTreeSet};

use weighroom_protocol::PlayerId;

use crate::journal::ServerId;
use crate::live::report::Seen;

/// What isn't repeated is forgotten at this many beats. They are counted, not timed,
/// so a server that was frozen or cut off doesn't wake up believing that everyone has left.
const FORGOTTEN_AT: u8 = 4;

#[derive(Default)]
pub struct Company {
    servers: BTreeMap<ServerId, Server>,
    /// The desks to report, if a report is owed.
    owed: Option<BTreeSet<PlayerId>>,
}

#[derive(Default)]
struct Server {
    host: bool,
    silent_beats: u8,
    /// With the beats since each was last reported.
    desks: BTreeMap<PlayerId, (Seen, u8)>,
}

impl Company {
    pub fn is_empty(&self) -> bool {
        self.servers.is_empty()
    }

    pub fn has_host(&self) -> bool {
        self.servers.values().any(|server| server.host)
    }

    /// The sockets at a desk, on all the other servers together.
    pub fn seen(&self, player: PlayerId) -> Seen {
        let reports = self.servers.values().filter_map(|server| server.desks.get(&player));
        reports.fold(Seen::default(), |all, (seen, _)| Seen {
            online: all.online || seen.online,
            watchers: all.watchers.saturating_add(seen.watchers),
        })
    }

    /// Notes that a server has spoken, and says whether it is new.
    pub fn meet(&mut self, id: ServerId, host: bool) -> bool {
        let is_new = !self.servers.contains_key(&id);
        let server = self.servers.entry(id).or_default();
        (server.host, server.silent_beats) = (host, 0);
        is_new
    }

    /// Notes what a server sees at a desk, and gives what it saw before.
    pub fn note(&mut self, id: ServerId, player: PlayerId, seen: Seen) -> Seen {
        let desks = &mut self.servers.entry(id).or_default().desks;
        let empty = seen == Seen::default();
        let before = if empty { desks.remove(&player) } else { desks.insert(player, (seen, 0)) };
        before.unwrap_or_default().0
    }

    /// Forgets a server, and gives what it saw.
    pub fn forget(&mut self, id: ServerId) -> Vec<(PlayerId, Seen)> {
        let desks = self.servers.remove(&id).unwrap_or_default().desks;
        desks.into_iter().map(|(player, (seen, _))| (player, seen)).collect()
    }

    /// Counts a beat, and gives what is forgotten at it.
    pub fn age(&mut self) -> Vec<(PlayerId, Seen)> {
        let is_forgotten = |beats: &mut u8| {
            *beats += 1;
            *beats >= FORGOTTEN_AT
        };
        let mut forgotten = Vec::new();
        self.servers.retain(|_, server| {
            let old = server.desks.extract_if(.., |_, (_, beats)| is_forgotten(beats));
            forgotten.extend(old.map(|(player, (seen, _))| (player, seen)));
            !is_forgotten(&mut server.silent_beats)
        });
        forgotten
    }

    /// Notes that something has changed here, at these desks or at none, if anyone is listening.
    pub fn owe(&mut self, players: impl IntoIterator<Item = PlayerId>) {
        if !self.is_empty() {
            self.owed.get_or_insert_default().extend(players);
        }
    }

    /// The desks to report now, if a report is owed.
    pub fn take_owed(&mut self) -> Option<BTreeSet<PlayerId>> {
        self.owed.take()
    }
}
