//! Rooms in memory: a task for each, the registry that finds them, and the fan-out to sockets.
//!
//! A room takes all that is in its inbox, decides it on a [`draft`], appends once, and only
//! then lets its [`crowd`] hear of it.

mod crowd;
mod draft;
mod hearsay;
mod inbox;
mod keeping;
mod limits;
mod membership;
mod outlet;
mod registry;
mod report;
mod search;
mod task;
mod world;

pub use inbox::Look;
pub use limits::Limits;
pub use membership::Membership;
pub use outlet::{Frame, Outlet, Slot};
pub use registry::Rooms;
pub use world::World;
