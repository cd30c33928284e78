//! Counts of what a move takes, which a busy machine disturbs far less than it does a time.

use std::fs;
use std::process::Command;
use std::time::Duration;

use crate::crowd::Crowd;
use crate::measure::{ALLOCATIONS, INSTRUCTIONS};
use crate::options::Options;
use crate::report::Report;
use crate::server::{self, Kind, Server};

const ROOMS: usize = 100;
/// Five rounds of three weighings and a guess, and a restart, in each room.
const MOVES: usize = 21 * ROOMS;

/// Counts the allocations, SQLite's too. Two moves share each commit, as they do under the load of
/// the `moves` scenario.
pub async fn allocations(options: &Options, report: &mut Report) {
    let count = calls_to_allocators(&profile(2, options).await);
    assert!(count > MOVES, "the profile names no allocator that is known here");
    report.record(Kind::Weighroom.name(), None, &[(&ALLOCATIONS, count as f64 / MOVES as f64)]);
}

/// Counts the instructions outside the kernel.
pub async fn instructions(options: &Options, report: &mut Report) {
    let profile = profile(ROOMS, options).await;
    let total = profile.lines().find_map(|line| line.strip_prefix("totals: ")).unwrap();
    let each = total.parse::<f64>().unwrap() / MOVES as f64;
    report.record(Kind::Weighroom.name(), None, &[(&INSTRUCTIONS, each)]);
}

/// Plays a game in each room under Valgrind, and gives its profile, which is also left beside the
/// results. Valgrind can't keep up with the clock, so some rooms move `at_once`, and then all wait.
async fn profile(at_once: usize, options: &Options) -> String {
    let (folder, file) = (server::folder(options), options.out.join("callgrind.out"));
    let output = format!("--callgrind-out-file={}", file.display());
    let wrapper = ["valgrind", "--quiet", "--tool=callgrind", "--compress-strings=no", &output];
    let server = Server::under(&wrapper.map(String::from), Kind::Weighroom, options, &folder).await;
    let mut crowd = Crowd::in_rooms(&server, ROOMS, 3).await;
    let control = |command: &str| {
        let mut control = Command::new("callgrind_control");
        assert!(
            control.args([command, &server.pid().to_string()]).output().unwrap().status.success()
        );
    };

    control("--zero");
    for _ in 0..MOVES / at_once {
        assert_eq!(crowd.play(at_once * 1_000_000, Duration::from_micros(1)).await.moves, at_once);
    }
    control("--dump");
    fs::read_to_string(file.with_added_extension("1")).unwrap()
}

/// How often a profile's functions ask mimalloc or the C library for memory, leaving out the calls
/// that an allocator makes itself.
fn calls_to_allocators(profile: &str) -> usize {
    let is_allocator = |name: &str| {
        name.trim_start_matches('_').starts_with("mi_")
            || ["malloc", "calloc", "realloc", "posix_memalign"].contains(&name)
    };
    let (mut caller, mut called, mut count) = ("", "", 0);
    for line in profile.lines() {
        match line.split_once('=') {
            Some(("fn", name)) => caller = name,
            Some(("cfn", name)) => called = name,
            Some(("calls", calls))
                if !is_allocator(caller) && is_allocator(called) && !called.contains("free") =>
            {
                count += calls.split(' ').next().unwrap().parse::<usize>().unwrap();
            }
            _ => {}
        }
    }
    count
}
