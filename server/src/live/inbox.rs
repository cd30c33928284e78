use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};
use weighroom_protocol::{ClientMessage, Hello, Refusal, RoomView};

use super::report::Report;
use super::{Membership, Outlet};
use crate::game::Room;
use crate::journal::ServerId;

/// How many inputs a room holds before its sockets have to wait.
pub const INBOX_SIZE: usize = 1024;

/// Inputs are boxed because a channel sets aside room for 32 at a time, in every room.
pub type Inbox = mpsc::Sender<Box<Input>>;

/// Where a room answers a question.
pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// A socket's number in its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeerId(pub usize);

/// What a room is told.
pub enum Input {
    Join {
        hello: Hello,
        outlet: Arc<dyn Outlet>,
        reply: Reply<Membership>,
    },
    /// Even a message that couldn't be read comes this way, so that answers keep their order.
    Message(PeerId, Result<ClientMessage, Refusal>),
    Leave(PeerId),
    /// Asks for the room as it stands.
    Look(Reply<Look>),
    /// The room has been deleted from the journal.
    Deleted,
    /// Another server may have written to the journal.
    Changed,
    Report(ServerId, Report),
}

impl Input {
    /// Turns away whoever is waiting for a reply.
    pub fn refuse(self, why: &Refusal) {
        match self {
            Self::Join { reply, .. } => drop(reply.send(Err(why.clone()))),
            Self::Look(reply) => drop(reply.send(Err(why.clone()))),
            _ => {}
        }
    }

    /// Whether another server sent it. Servers must not keep each other's rooms in memory.
    pub fn is_hearsay(&self) -> bool {
        matches!(self, Self::Changed | Self::Report(..))
    }
}

/// A room as it stands.
pub struct Look {
    pub room: Room,
    pub view: RoomView,
}
