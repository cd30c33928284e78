use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::oneshot;
use weighroom_protocol::{ClientMessage, Refusal};

use super::inbox::{Inbox, Input, PeerId};
use super::search;
use crate::game::Actor;

/// A socket's place in a room. Dropping it leaves.
pub struct Membership {
    pub(super) peer: PeerId,
    pub(super) actor: Actor,
    pub(super) inbox: Inbox,
    /// Whether the room has a round that takes a search.
    pub(super) searches: Arc<AtomicBool>,
}

impl Membership {
    /// Hands the room a message, waiting if it is busy or the message calls for a search.
    pub async fn send(&self, message: Result<ClientMessage, Refusal>) {
        // Searches are boxed, so that every socket's task doesn't keep room for one.
        match &message {
            Ok(ClientMessage::Configure(choices)) if self.actor.host => {
                Box::pin(search::before_choosing(choices.rounds.as_ref())).await;
            }
            Ok(message @ (ClientMessage::Weigh { .. } | ClientMessage::Hint { .. }))
                if self.searches.load(Ordering::Relaxed) =>
            {
                Box::pin(self.search_for(message)).await;
            }
            _ => {}
        }
        let input = Box::new(Input::Message(self.peer, message));
        // A room that has stopped has closed its sockets, so there is nobody to tell.
        self.inbox.send(input).await.ok();
    }

    async fn search_for(&self, message: &ClientMessage) {
        let (reply, replied) = oneshot::channel();
        self.inbox.send(Box::new(Input::Look(reply))).await.ok();
        if let Ok(Ok(look)) = replied.await {
            search::before_deciding(&look.room, self.actor, message).await;
        }
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        if let Err(TrySendError::Full(leave)) =
            self.inbox.try_send(Box::new(Input::Leave(self.peer)))
        {
            let inbox = self.inbox.clone();
            tokio::spawn(async move { inbox.send(leave).await.ok() });
        }
    }
}
