//! Rooms in memory: a task for each, the registry that finds them, and the fan-out to sockets.
//!
//! A room's [`task`] takes all that is in its [`inbox`], decides it on a draft, appends once, and
//! only then tells its [`crowd`]. With one server, nothing in [`cluster`] runs.

mod cluster;
mod crowd;
mod inbox;
mod lifecycle;
mod limits;
mod loaded;
mod outlet;
mod queue;
mod registry;
mod task;
mod world;

pub use inbox::{CurrentRoom, Membership};
pub use limits::Limits;
pub use outlet::{Frame, Outlet, Slot};
pub(crate) use registry::OUTSIDE_CHECK;
pub use registry::Rooms;
pub use world::World;
