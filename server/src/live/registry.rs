use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use dashmap::DashMap;
use tokio::sync::{OnceCell, mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use weighroom_protocol::{Code, ErrorCode, Hello, Refusal};

use super::inbox::{INBOX_SIZE, Inbox, Input, Reply};
use super::{Look, Membership, Outlet, World, hearsay, task};
use crate::journal::StoreError;
use crate::metrics::METRICS;

/// How often to try a room that may be just leaving memory.
const TRIES: usize = 8;

/// Every room: those in memory, and the way to load the others.
pub struct Rooms {
    pub(super) world: World,
    pub(super) stopping: CancellationToken,
    pub(super) inboxes: DashMap<Code, Inbox>,
    tasks: TaskTracker,
    /// How many rooms the journal has: counted when first needed, and kept up from then on.
    pub(super) stored: OnceCell<AtomicU64>,
}

impl Rooms {
    /// A registry with no room loaded yet.
    pub fn new(world: World) -> Arc<Self> {
        let (stopping, tasks) = (CancellationToken::new(), TaskTracker::new());
        let (inboxes, stored) = (DashMap::new(), OnceCell::new());
        let rooms = Arc::new(Self { world, stopping, inboxes, tasks, stored });
        if rooms.world.relay().is_some() {
            let listening = hearsay::pass_on(Arc::clone(&rooms));
            rooms.tasks.spawn(rooms.stopping.clone().run_until_cancelled_owned(listening));
        }
        rooms
    }

    /// The journal, the clock and the dice.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Lets a socket into a room, which greets it through `outlet`.
    pub async fn join(
        self: &Arc<Self>,
        code: Code,
        hello: &Hello,
        outlet: Arc<dyn Outlet>,
    ) -> Result<Membership, Refusal> {
        self.ask(code, |reply| Input::Join { hello: hello.clone(), outlet: outlet.clone(), reply })
            .await
    }

    /// A room as it stands.
    pub async fn look(self: &Arc<Self>, code: Code) -> Result<Look, Refusal> {
        self.ask(code, Input::Look).await
    }

    /// Lets every room finish its write and close its sockets.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    async fn ask<T>(
        self: &Arc<Self>,
        code: Code,
        question: impl Fn(Reply<T>) -> Input,
    ) -> Result<T, Refusal> {
        for _ in 0..TRIES {
            if self.stopping.is_cancelled() {
                break;
            }
            let (reply, replied) = oneshot::channel();
            // If the room is gone, the question is dropped, and `replied` says so.
            self.inbox(code).send(Box::new(question(reply))).await.ok();
            if let Ok(answer) = replied.await {
                return answer;
            }
        }
        Err(Refusal::unavailable())
    }

    fn inbox(self: &Arc<Self>, code: Code) -> Inbox {
        let mut loading = None;
        let entry = self.inboxes.entry(code).or_insert_with(|| {
            let (inbox, inputs) = mpsc::channel(INBOX_SIZE);
            loading = Some(inputs);
            inbox
        });
        let inbox = entry.clone();
        drop(entry);
        if let Some(inputs) = loading {
            let lease = Lease { rooms: Arc::clone(self), code, inbox: inbox.clone(), inputs };
            METRICS.rooms.inc();
            self.tasks.spawn(task::run(lease));
        }
        inbox
    }
}

/// A room's entry in the registry, held by its task. However the task ends, even in a panic,
/// the entry goes before the inbox closes, so whoever asks next loads the room afresh.
pub(super) struct Lease {
    pub rooms: Arc<Rooms>,
    pub code: Code,
    pub inbox: Inbox,
    pub inputs: mpsc::Receiver<Box<Input>>,
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.rooms.inboxes.remove(&self.code);
        METRICS.rooms.dec();
    }
}

impl StoreError {
    /// Logs what an operator should know, and returns what a player should be told.
    pub fn report(&self, code: Code) -> Refusal {
        if *self != Self::NoSuchRoom {
            tracing::error!(room = %code, "journal: {self}");
        }
        match self {
            Self::NoSuchRoom => Refusal::no_such_room(),
            Self::Damaged(_) => ErrorCode::Damaged
                .saying("This room's record is damaged. Tell whoever runs the server."),
            Self::Conflict | Self::Failed(_) | Self::Unknown(_) => Refusal::unavailable(),
        }
    }
}
