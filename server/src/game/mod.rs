//! The rules, as reducers. Pure.
//!
//! [`decide`] turns a command into events or a refusal, and changes nothing.
//! [`Room::apply`] folds an event in, and can't fail. [`view`] builds all that leaves the server.

pub mod decide;
mod dice;
mod event;
mod key;
mod name;
mod room;
mod run;
mod setup;
pub mod view;

pub use dice::Dice;
pub use event::{Event, Millis, Move, Record, Sequel, Verdict};
pub use key::KeyHash;
pub use name::Name;
pub use room::{Actor, Room, Seat};
pub use run::Run;
pub use setup::Setup;
