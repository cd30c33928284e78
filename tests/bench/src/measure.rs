//! What is measured, and the targets.

use std::fmt;

use crate::server::Kind;

pub const SMALL_CLASS: &str = "Class of 100";
pub const LARGE_CLASS: &str = "Class of 1,000";
pub const EMPTY: &str = "Empty database";
pub const FULL: &str = "100,000 rooms";
pub const ONE_SERVER: &str = "One server";
pub const TWO_SERVERS: &str = "Two servers";
/// As a target's subject: every subject must stay under the bound.
pub const EACH: &str = "Each";

#[derive(PartialEq)]
pub struct Measure {
    pub name: &'static str,
    pub target: Option<Target>,
}

/// A bound on a median, or with a baseline on the ratio of two.
#[derive(PartialEq)]
pub struct Target {
    pub subject: &'static str,
    pub baseline: Option<&'static str>,
    pub bound: Bound,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    AtMost(f64),
    AtLeast(f64),
}

use Bound::{AtLeast, AtMost};

impl Bound {
    pub fn holds(self, ratio: f64) -> bool {
        match self {
            AtMost(most) => ratio <= most,
            AtLeast(least) => ratio >= least,
        }
    }
}

impl Target {
    pub fn is_about(&self, subject: &str) -> bool {
        self.subject == EACH || self.subject == subject
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.bound {
            AtMost(most) => write!(out, "at most {most}")?,
            AtLeast(least) => write!(out, "at least {least}")?,
        }
        self.baseline.map_or(Ok(()), |baseline| write!(out, " × {baseline}"))
    }
}

const fn noted(name: &'static str) -> Measure {
    Measure { name, target: None }
}

const fn against(rival: Kind, bound: Bound, name: &'static str) -> Measure {
    let subject = Kind::Weighroom.name();
    Measure { name, target: Some(Target { subject, baseline: Some(rival.name()), bound }) }
}

const fn scales(subject: &'static str, baseline: &'static str, name: &'static str) -> Measure {
    Measure { name, target: Some(Target { subject, baseline: Some(baseline), bound: AtMost(1.5) }) }
}

const fn each_at_most(most: f64, name: &'static str) -> Measure {
    Measure { name, target: Some(Target { subject: EACH, baseline: None, bound: AtMost(most) }) }
}

pub const IDLE: Measure = noted("Memory when idle (MiB)");
pub const SOCKET: Measure = against(Kind::Bun, AtMost(1.5), "Memory for a socket (KiB)");
pub const MOVE_CPU: Measure = against(Kind::BunSqlite, AtMost(1.0), "CPU for a move (µs)");
pub const MOVE_DELAY: Measure = against(Kind::BunSqlite, AtMost(1.25), "p99 delay of a move (ms)");
pub const ALLOCATIONS: Measure = each_at_most(15.0, "Allocations for a move");
pub const INSTRUCTIONS: Measure = noted("Instructions for a move");
pub const SLOW_DISK_DELAY: Measure = noted("p99 delay with a sync 5 ms slower (ms)");
pub const MOVE_WRITES: Measure = noted("Bytes written to disk for a move");
pub const MOVE_SKIPS: Measure = noted("States skipped in rooms of four (%)");
pub const MOVE_BYTES: Measure = noted("JSON in a delivery in rooms of four (bytes)");
pub const DELIVERY_CPU: Measure = against(Kind::Bun, AtMost(1.0), "CPU for a delivery (µs)");
pub const DELIVERY_DELAY: Measure = noted("p99 delay to a spectator (ms)");
pub const DELIVERY_SKIPS: Measure = noted("States skipped by spectators (%)");
pub const DELIVERY_BYTES: Measure = noted("JSON in a delivery to a spectator (bytes)");
pub const CAPACITY: Measure = against(Kind::BunSqlite, AtLeast(1.0), "Most moves a second");
pub const CLASS_CPU: Measure = scales(LARGE_CLASS, SMALL_CLASS, "CPU for a pupil's move (µs)");
pub const CLASS_BYTES: Measure = scales(LARGE_CLASS, SMALL_CLASS, "Bytes a second to a pupil");
pub const START_UP: Measure = scales(FULL, EMPTY, "Start-up (ms)");
pub const JOIN: Measure = scales(FULL, EMPTY, "Making and joining a room (ms)");
pub const HISTORY_CPU: Measure = scales(FULL, EMPTY, "CPU for a solo move (µs)");
pub const HISTORY_DELAY: Measure = scales(FULL, EMPTY, "Median delay of a solo move (ms)");
pub const BYSTANDER_DELAY: Measure = each_at_most(50.0, "A bystander's p99 delay (ms)");
pub const PEAK_MEMORY: Measure = each_at_most(200.0, "Peak memory under load (MB)");
pub const COSTLIEST: Measure = each_at_most(100.0, "Most CPU for one step in a class of 30 (ms)");
pub const STEEPEST: Measure = each_at_most(15.0, "Most that ten times the class multiplies it by");
pub const SHARED_DELAY: Measure = Measure {
    name: "PostgreSQL: p99 to a spectator (ms)",
    target: Some(Target { subject: TWO_SERVERS, baseline: None, bound: AtMost(25.0) }),
};
pub const SHARED_SKIPS: Measure = noted("PostgreSQL: states skipped (%)");
pub const SHARED_CPU: Measure = noted("PostgreSQL: the servers' CPU for a move (µs)");
pub const DATABASE_CPU: Measure = noted("PostgreSQL: its own CPU for a move (µs)");
