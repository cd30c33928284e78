//! Commands become events, or are refused. Nothing here changes a room.

mod admit;
mod play;

pub use admit::{Admission, admit};
pub use play::{Play, play};
