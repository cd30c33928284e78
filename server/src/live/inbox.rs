//! What can be sent to a room's task, and a socket's handle for sending it.

use std::sync::Arc;

use tokio::sync::oneshot;
use weighroom_protocol::{Hello, Refusal, Request, RoomView};

use super::crowd::SocketId;
use super::queue::Queue;
use super::{Outlet, cluster};
use crate::game::decide::KeyedRequest;
use crate::game::{KeyHash, Room};

/// How many inputs a room holds before its sockets have to wait.
pub const INBOX_SIZE: usize = 1024;

/// The way to send a room its inputs. They are boxed because they are large, and every room keeps
/// space for several.
pub type Inbox = Arc<Queue<Box<Input>>>;

/// Where a room answers a question.
pub type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

/// What a room is told.
pub enum Input {
    Join {
        hello: Hello,
        outlet: Arc<dyn Outlet>,
        reply: Reply<Membership>,
    },
    /// A socket's message. Even one that couldn't be read comes this way, so that answers keep
    /// their order.
    Request(SocketId, Request),
    Leave(SocketId),
    /// Asks for the room as it stands. If the key is its host's, that is a use of the room.
    Fetch(Option<KeyHash>, Reply<CurrentRoom>),
    /// Asks for a change, and then for the room.
    Keyed(Arc<KeyedRequest>, Reply<CurrentRoom>),
    /// The room has been deleted from the journal.
    Deleted,
    Cluster(cluster::Message),
}

impl Input {
    /// Refuses whoever is waiting for a reply.
    pub fn refuse(self, why: &Refusal) {
        match self {
            Self::Join { reply, .. } => drop(reply.send(Err(why.clone()))),
            Self::Fetch(_, reply) | Self::Keyed(_, reply) => drop(reply.send(Err(why.clone()))),
            _ => {}
        }
    }
}

/// A room as it stands.
pub struct CurrentRoom {
    pub room: Room,
    pub view: RoomView,
}

/// A socket's place in a room. Dropping it leaves.
pub struct Membership {
    pub(super) socket: SocketId,
    pub(super) inbox: Inbox,
}

impl Membership {
    /// Hands the room a message, waiting if it is busy.
    pub fn request(&self, request: Request) -> impl Future<Output = ()> {
        let input = Box::new(Input::Request(self.socket, request));
        async {
            // A room that has stopped has closed its sockets, so there is nobody to tell.
            if let Err(input) = self.inbox.try_send(input) {
                // The future is boxed, so that no socket keeps space for waiting, which is rare.
                Box::pin(self.inbox.send(input)).await;
            }
        }
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        if let Err(leave) = self.inbox.try_send(Box::new(Input::Leave(self.socket))) {
            let inbox = self.inbox.clone();
            tokio::spawn(async move { inbox.send(leave).await });
        }
    }
}
