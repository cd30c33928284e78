//! The loads.

use std::time::Duration;

use tokio::time::sleep;

use crate::crowd::{Crowd, Played};
use crate::measure::*;
use crate::options::Options;
use crate::report::Report;
use crate::server::Kind::{Bun, BunSqlite, Colyseus, Floor, SocketIo, Weighroom};
use crate::server::{self, Kind, Server};
use crate::usage::resident_kib;
use crate::{bystander, cluster, counts, history, routes};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Scenario {
    /// Memory with nobody connected
    Idle,
    /// Memory for 10,000 sockets, four to a room
    Sockets,
    /// 2,000 rooms of four, making 2,000 moves a second
    Moves,
    /// The load of `moves`, on a disk whose every sync takes 5 ms longer
    SlowDisk,
    /// The allocations for one move of `moves`, which takes Valgrind
    Allocations,
    /// The instructions for one move of `moves`, which takes Valgrind
    Instructions,
    /// 5,000 spectators of one run
    Spectators,
    /// The most moves a second with p99 under 50 ms
    Capacity,
    /// A class of 1,000 against one of 100
    Class,
    /// A database of 100,000 finished rooms against an empty one
    History,
    /// One server and two on PostgreSQL, at 1,000 moves a second
    Postgres,
    /// A solo player's delay, and the server's memory, while other rooms do their worst
    Bystander,
    /// Every route and command once, in a class of 30 and one of 300, each a term old
    Routes,
}

impl Scenario {
    fn servers(self, chosen: &[Kind]) -> Vec<Kind> {
        let all = [Weighroom, BunSqlite, Bun, SocketIo, Colyseus, Floor];
        let suitable = match self {
            Self::Class | Self::History | Self::Postgres | Self::Bystander => &all[..1],
            Self::Allocations | Self::Instructions | Self::Routes => &all[..1],
            Self::SlowDisk => &all[..2],
            Self::Capacity if chosen.is_empty() => &all[..2],
            Self::Spectators => &all,
            _ => &all[..5],
        };
        suitable.iter().copied().filter(|kind| chosen.is_empty() || chosen.contains(kind)).collect()
    }

    pub async fn run(self, options: &Options, report: &mut Report) {
        let kinds = self.servers(&options.servers);
        match self {
            _ if kinds.is_empty() => {}
            Self::Idle => interleave(&kinds, options, report, idle).await,
            Self::Sockets => interleave(&kinds, options, report, sockets).await,
            Self::Moves => interleave(&kinds, options, report, moves).await,
            Self::SlowDisk => slow_disk(&kinds, options, report).await,
            Self::Allocations | Self::Instructions if options.smoke => {}
            Self::Allocations => counts::allocations(options, report).await,
            Self::Instructions => counts::instructions(options, report).await,
            Self::Spectators => interleave(&kinds, options, report, spectators).await,
            Self::Capacity => interleave(&kinds, options, report, capacity).await,
            Self::Class => classes(options, report).await,
            Self::History => history::compare(options, report).await,
            Self::Postgres => cluster::compare(options, report).await,
            Self::Bystander => bystander::measure(options, report).await,
            Self::Routes => routes::measure(options, report).await,
        }
    }
}

/// Gives a fresh server of each kind the same load in turn, so that a noisy spell falls on all.
async fn interleave(
    kinds: &[Kind],
    options: &Options,
    report: &mut Report,
    load: impl AsyncFn(&Server, &Options, &mut Report),
) {
    for _ in 0..options.repeats {
        for &kind in kinds {
            let folder = server::folder(options);
            load(&Server::start(kind, options, &folder).await, options, report).await;
        }
    }
}

async fn settled_kib(server: &Server, options: &Options) -> f64 {
    sleep(options.window() / 4).await;
    resident_kib(server.pid())
}

/// Plays unmeasured first, so that a compiler's warming up isn't counted.
async fn warm_and_play(crowd: &mut Crowd<'_>, rate: usize, options: &Options) -> Played {
    crowd.play(rate, options.window() / 4).await;
    crowd.play(rate, options.window()).await
}

async fn idle(server: &Server, options: &Options, report: &mut Report) {
    let mib = settled_kib(server, options).await / 1024.0;
    report.record(server.kind.name(), None, &[(&IDLE, mib)]);
}

async fn sockets(server: &Server, options: &Options, report: &mut Report) {
    let (rooms, before) = (options.sized(2500), settled_kib(server, options).await);
    let mut crowd = Crowd::in_rooms(server, rooms, 3).await;
    crowd.play(rooms, Duration::from_secs(1)).await;
    let each = (settled_kib(server, options).await - before) / (4 * rooms) as f64;
    report.record(server.kind.name(), None, &[(&SOCKET, each)]);
}

async fn moves(server: &Server, options: &Options, report: &mut Report) {
    let rooms = options.sized(2000);
    let played = warm_and_play(&mut Crowd::in_rooms(server, rooms, 3).await, rooms, options).await;
    let values = [
        (&MOVE_CPU, played.cpu_us_for_each(played.moves)),
        (&MOVE_DELAY, played.delay_ms(99)),
        (&MOVE_SKIPS, played.skipped_percent()),
        (&MOVE_BYTES, played.bytes_for_each(played.delays.len())),
    ];
    report.record(server.kind.name(), Some(played.generator_load), &values);
    if matches!(server.kind, Weighroom | BunSqlite) {
        let each = played.written as f64 / played.moves as f64;
        report.record(server.kind.name(), None, &[(&MOVE_WRITES, each)]);
    }
}

async fn slow_disk(kinds: &[Kind], options: &Options, report: &mut Report) {
    for _ in 0..options.repeats {
        for &kind in kinds {
            let (folder, rooms) = (server::folder(options), options.sized(2000));
            let wrapper = server::preloading("slow-sync", &folder);
            let server = Server::under(&wrapper, kind, options, &folder).await;
            let mut crowd = Crowd::in_rooms(&server, rooms, 3).await;
            let played = warm_and_play(&mut crowd, rooms, options).await;
            let quickest = played.delays[0];
            assert!(quickest.as_millis() >= 5, "{} answered before its sync", kind.name());
            let values = [(&SLOW_DISK_DELAY, played.delay_ms(99))];
            report.record(kind.name(), Some(played.generator_load), &values);
        }
    }
}

async fn spectators(server: &Server, options: &Options, report: &mut Report) {
    let mut crowd = Crowd::in_rooms(server, 1, options.sized(5000)).await;
    // A smoke run is brief, and must still take every server through a whole game.
    let rate = if options.smoke { 64 } else { 4 };
    let played = warm_and_play(&mut crowd, rate, options).await;
    let values = [
        (&DELIVERY_CPU, played.cpu_us_for_each(played.delays.len())),
        (&DELIVERY_DELAY, played.delay_ms(99)),
        (&DELIVERY_SKIPS, played.skipped_percent()),
        (&DELIVERY_BYTES, played.bytes_for_each(played.delays.len())),
    ];
    report.record(server.kind.name(), Some(played.generator_load), &values);
}

/// Doubles the rate until it fails, then halves the gap until it is within 5%.
async fn capacity(server: &Server, options: &Options, report: &mut Report) {
    let rooms = options.sized(2000);
    let mut crowd = Crowd::in_rooms(server, rooms, 3).await;
    crowd.play(rooms, options.window() / 4).await;
    let (mut held, mut failed, mut rate, mut generator_load) = (0, None, 2 * rooms, 0.0_f64);
    for _ in 0..if options.smoke { 2 } else { 8 } {
        let played = crowd.play(rate, options.window() / 2).await;
        let (p99, skipped) = (played.delay_ms(99), played.skipped_percent());
        let load = played.generator_load;
        let busy = load * 100.0;
        println!("  {rate} a second: p99 {p99:.1} ms, {skipped:.1}% skipped, generator {busy:.0}%");
        // The generator's load matters at the rate that set the limit.
        if p99 < 50.0 && skipped < 1.0 {
            held = rate;
        } else {
            (failed, generator_load) = (Some(rate), load);
        }
        rate = match failed {
            None => 2 * rate,
            Some(failed) if failed - held <= (held / 20).max(1) => break,
            Some(failed) => held.midpoint(failed),
        };
    }
    report.record(server.kind.name(), Some(generator_load), &[(&CAPACITY, held as f64)]);
}

async fn classes(options: &Options, report: &mut Report) {
    for _ in 0..options.repeats {
        for (subject, pupils) in [(SMALL_CLASS, 100), (LARGE_CLASS, 1000)] {
            let (folder, pupils) = (server::folder(options), options.sized(pupils));
            let server = Server::start(Weighroom, options, &folder).await;
            let mut crowd = Crowd::in_class(&server, pupils).await;
            let played = warm_and_play(&mut crowd, pupils, options).await;
            let values = [
                (&CLASS_CPU, played.cpu_us_for_each(played.moves)),
                // Each move is one second of one pupil.
                (&CLASS_BYTES, played.bytes_for_each(played.moves)),
            ];
            report.record(subject, Some(played.generator_load), &values);
        }
    }
}
