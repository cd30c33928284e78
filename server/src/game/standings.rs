//! Who is ahead: by best score, then by how early it was reached.

use std::cmp::Reverse;

use weighroom_protocol::{PlayerId, Status};

use super::{Room, Seat};

/// A player and their place.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// From 1. Those with no points share the last.
    pub rank: u32,
    pub player: PlayerId,
    pub seat: &'a Seat,
}

/// These players, best first.
pub fn places<'a>(seats: impl Iterator<Item = (PlayerId, &'a Seat)>) -> Vec<Place<'a>> {
    let mut seats: Vec<_> = seats.collect();
    seats.sort_by_key(|(_, seat)| merit(seat));
    let last = seats.iter().filter(|(_, seat)| seat.tally.best > 0).count() as u32 + 1;
    let place = |(rank, (player, seat)): (u32, _)| Place { rank: rank.min(last), player, seat };
    (1..).zip(seats).map(place).collect()
}

/// The best player who is still playing; failing that, the best.
pub fn leader(room: &Room) -> Option<PlayerId> {
    let frozen =
        |seat: &Seat| matches!(seat.run.status(&room.setup), Status::Complete | Status::Deadlocked);
    room.seats().min_by_key(|(_, seat)| (frozen(seat), merit(seat))).map(|(player, _)| player)
}

fn merit(seat: &Seat) -> impl Ord + use<> {
    (Reverse(seat.tally.best), seat.tally.best_at)
}
