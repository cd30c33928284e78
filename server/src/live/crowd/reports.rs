//! Telling other servers who is here, and showing what they tell us.

use weighroom_protocol::{Pans, PlayerId};

use super::{Crowd, Scene};
use crate::game::{Millis, Presence, Room};
use crate::journal::ServerId;
use crate::live::report::{DeskReport, Notes, Report, Seen};

impl Crowd {
    /// What has changed since the last reports.
    pub fn reports(&mut self, room: &Room) -> Vec<Report> {
        let Some(players) = self.desks.company.take_owed() else { return Vec::new() };
        let desks: Vec<_> = players.iter().filter_map(|&it| self.desk_report(room, it)).collect();
        if desks.is_empty() {
            return vec![self.here(&[])];
        }
        desks.chunks(Report::MOST_DESKS).map(|desks| self.here(desks)).collect()
    }

    /// Forgets what hasn't been repeated, and repeats all that we know. A room that seems to be
    /// alone says only that it is here, which is how two servers find each other.
    pub fn beat(&mut self, scene: Scene<'_>) -> Option<Report> {
        let hosted = self.desks.company.has_host();
        let forgotten = self.desks.company.age();
        self.lose_sight_of(scene, forgotten);
        self.follow_host(scene, hosted);
        if self.desks.company.is_empty() {
            return Some(self.here(&[]));
        }
        self.owe_everything();
        None
    }

    /// This server has been cut off or frozen. Whoever seems gone may have come back to another.
    pub fn lose_touch(&mut self, now: Millis) {
        self.desks.known_since = now;
    }

    /// The last report, if anyone is there to hear it.
    pub fn farewell(&self) -> Option<Report> {
        (!self.desks.company.is_empty()).then_some(Report::Gone)
    }

    /// Shows what another server has reported.
    pub fn hear(&mut self, scene: Scene<'_>, server: ServerId, report: Report) {
        let hosted = self.desks.company.has_host();
        match report {
            Report::Here { host, desks } => {
                if self.desks.company.meet(server, host) {
                    self.owe_everything();
                }
                desks.into_iter().for_each(|desk| self.hear_of_desk(scene, server, desk));
            }
            Report::Gone => {
                let forgotten = self.desks.company.forget(server);
                self.lose_sight_of(scene, forgotten);
            }
        }
        self.follow_host(scene, hosted);
    }

    fn here(&self, desks: &[DeskReport]) -> Report {
        Report::Here { host: self.desks.hosts > 0, desks: desks.to_vec() }
    }

    fn owe_everything(&mut self) {
        let mut occupied = self.desks.players();
        occupied
            .retain(|&it| self.desks.get(it).is_some_and(|desk| desk.viewers().next().is_some()));
        self.desks.company.owe(occupied);
    }

    fn desk_report(&self, room: &Room, player: PlayerId) -> Option<DeskReport> {
        let desk = self.desks.get(player)?;
        let seen = Seen { online: !desk.sockets.is_empty(), watchers: desk.watchers.len() as u32 };
        let notes = room.seat(player).filter(|_| seen.online && desk.noted_at > 0).map(|seat| {
            Notes { step: seat.run.step, at: desk.noted_at, pans: desk.pans, marks: desk.marks }
        });
        Some(DeskReport { player, seen, active_at: desk.active_at, notes })
    }

    fn hear_of_desk(&mut self, scene: Scene<'_>, server: ServerId, report: DeskReport) {
        let DeskReport { player, seen, active_at, notes } = report;
        let before = self.desks.company.note(server, player, seen);
        if before != seen {
            self.show_change(scene, player, before);
        }
        let desk = self.desks.of(player);
        desk.active_at = desk.active_at.max(active_at);

        let step = scene.room.seat(player).map(|seat| seat.run.step);
        if let Some(notes) = notes.filter(|it| Some(it.step) == step && it.at > desk.noted_at) {
            desk.noted_at = notes.at;
            let (pans, marks) = (desk.pans, desk.marks);
            if pans != notes.pans {
                self.set_pans(None, player, notes.pans);
            }
            if marks != notes.marks {
                self.set_marks(None, player, notes.marks);
            }
        }
    }

    fn lose_sight_of(&mut self, scene: Scene<'_>, forgotten: Vec<(PlayerId, Seen)>) {
        for (player, before) in forgotten {
            self.show_change(scene, player, before);
            let vanished = before.online && !self.desks.is_online(player);
            let desk = self.desks.of(player);
            if vanished && desk.pans != Pans::default() {
                // If their server was only frozen, it will say them again.
                desk.noted_at = 0;
                self.set_pans(None, player, Pans::default());
            }
        }
    }

    fn show_change(&mut self, scene: Scene<'_>, player: PlayerId, before: Seen) {
        if before.online {
            self.desks.of(player).left_at = scene.now;
        }
        self.show_name(scene.room, player);
        self.show_audience(player);
        self.bulletin.outdate();
    }

    fn follow_host(&mut self, scene: Scene<'_>, was_hosted: bool) {
        if self.desks.company.has_host() != was_hosted {
            self.desks.host_left_at = scene.now;
            self.bulletin.outdate();
        }
    }
}
