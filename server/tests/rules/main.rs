//! The rules and the mathematics, with no sockets.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail by panicking")]

mod classic;
mod family;
mod insight;
mod lesson;
mod moves;
mod oracle;
mod phases;
mod properties;
mod seats;
mod secrecy;
mod table;
