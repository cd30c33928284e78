use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use dashmap::DashMap;
use tokio::sync::{OnceCell, mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use weighroom_protocol::{Code, CreateRoom, ErrorCode, Hello, Key, Refusal, RoomCreated};

use super::inbox::{INBOX_SIZE, Inbox, Input, Reply};
use super::{Look, Membership, Outlet, World, search, task};
use crate::game::{KeyHash, Setup};
use crate::journal::{Heard, Notice, StoreError};
use crate::metrics::METRICS;

/// How often to try a code that may be taken, or a room that may be just leaving memory.
const TRIES: usize = 8;

/// Every room: those in memory, and the way to load the others.
pub struct Rooms {
    pub(super) world: World,
    pub(super) stopping: CancellationToken,
    inboxes: DashMap<Code, Inbox>,
    tasks: TaskTracker,
    /// How many rooms the journal has: counted when first needed, and kept up from then on.
    stored: OnceCell<AtomicU64>,
}

impl Rooms {
    /// A registry with no room loaded yet.
    pub fn new(world: World) -> Arc<Self> {
        let (stopping, tasks) = (CancellationToken::new(), TaskTracker::new());
        let (inboxes, stored) = (DashMap::new(), OnceCell::new());
        let rooms = Arc::new(Self { world, stopping, inboxes, tasks, stored });
        if rooms.world.relay().is_some() {
            let listening = Arc::clone(&rooms).hear_other_servers();
            rooms.tasks.spawn(rooms.stopping.clone().run_until_cancelled_owned(listening));
        }
        rooms
    }

    /// The journal, the clock and the dice.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Makes a room. It is loaded when someone comes to it.
    pub async fn create(&self, request: &CreateRoom) -> Result<RoomCreated, Refusal> {
        let host_key = Key(hex::encode([(); 16].map(|()| (self.world.dice)(256) as u8)));
        search::before_choosing(request.choices.rounds.as_ref()).await;
        let setup = Setup::check(request, KeyHash::of(&host_key))?;
        let count = async { self.world.journal.store().count().await.map(AtomicU64::new) };
        let stored =
            self.stored.get_or_try_init(|| count).await.map_err(|_| Refusal::unavailable())?;
        if stored.load(Ordering::Relaxed) >= self.world.limits.rooms {
            return Err(ErrorCode::ServerFull.saying("The server has no space for another room."));
        }
        for _ in 0..TRIES {
            let code = Code::generate(&self.world.dice);
            match self.world.journal.create(code, &setup, self.world.now()).await {
                Ok(()) => {
                    stored.fetch_add(1, Ordering::Relaxed);
                    return Ok(RoomCreated { code, host_key });
                }
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.report(code)),
            }
        }
        Err(Refusal::unavailable())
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

    /// Deletes a room and all that is stored of it.
    pub async fn delete(&self, code: Code) -> Result<(), Refusal> {
        self.world.journal.store().delete(code).await.map_err(|error| error.report(code))?;
        self.forget(code).await;
        Ok(())
    }

    /// Deletes the rooms that have gone unused for too long, and says how many there were.
    pub async fn expire(&self) -> Result<usize, StoreError> {
        if let Some(stored) = self.stored.get() {
            // Other servers make and delete rooms too.
            stored.store(self.world.journal.store().count().await?, Ordering::Relaxed);
        }
        let Some(keep) = self.world.limits.keep() else { return Ok(0) };
        let (cutoff, mut expired) = (self.world.now().saturating_sub(keep), 0);
        loop {
            let codes = self.world.journal.store().expire(cutoff).await?;
            if codes.is_empty() {
                return Ok(expired);
            }
            expired += codes.len();
            for code in codes {
                self.forget(code).await;
            }
        }
    }

    async fn forget(&self, code: Code) {
        self.world.journal.announce(code);
        if let Some(stored) = self.stored.get() {
            stored
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |count| count.checked_sub(1))
                .ok();
        }
        let inbox = self.inboxes.get(&code).map(|inbox| inbox.clone());
        if let Some(inbox) = inbox {
            inbox.send(Box::new(Input::Deleted)).await.ok();
        }
    }

    /// Lets every room finish its write and close its sockets.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// A room whose inbox is full misses what is said, and catches up at its next beat.
    async fn hear_other_servers(self: Arc<Self>) {
        let tell = |inbox: &Inbox, input| drop(inbox.try_send(Box::new(input)));
        while let Some(relay) = self.world.relay()
            && let Some(heard) = relay.hear().await
        {
            let Heard::Notices(sender, notices) = heard else {
                self.inboxes.iter().for_each(|inbox| tell(&inbox, Input::Changed));
                continue;
            };
            for notice in notices {
                let (Notice::Changed(code) | Notice::Passing(code, _)) = notice;
                let Some(inbox) = self.inboxes.get(&code) else { continue };
                if let Notice::Passing(_, text) = notice {
                    serde_json::from_str(&text)
                        .map(|it| tell(&inbox, Input::Report(sender, it)))
                        .ok();
                } else {
                    tell(&inbox, Input::Changed);
                }
            }
        }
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
