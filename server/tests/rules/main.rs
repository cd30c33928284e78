//! The rules and the mathematics, with no sockets.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail by panicking")]

mod classic;
mod moves;
mod oracle;
mod properties;
mod secrecy;
mod table;
