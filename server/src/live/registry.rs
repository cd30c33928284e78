//! The way in to every room, which loads it if it isn't in memory.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use weighroom_protocol::{Code, CreateRoom, Hello, Key, Reason, Refusal, RoomCreated};

use super::inbox::{Inbox, Input, Reply};
use super::lifecycle::Lifecycle;
use super::loaded::LoadedRooms;
use super::{CurrentRoom, Membership, Outlet, World, cluster, task};
use crate::game::KeyHash;
use crate::game::decide::{KeyedChange, KeyedRequest};
use crate::game::sets;
use crate::journal::StoreError;
use crate::puzzle;
use crate::seldom::Seldom;
use crate::work::{Pace, Work};

/// How often to try a room that may be just leaving memory.
const TRIES: usize = 8;
/// How often to look whether another program has written to a SQLite file.
pub const OUTSIDE_CHECK: Duration = Duration::from_millis(250);

/// Every room: those in memory, and the way to load the others.
pub struct Rooms {
    world: Arc<World>,
    loaded: LoadedRooms,
    lifecycle: Arc<Lifecycle>,
    work: Work,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Rooms {
    /// A registry with no room loaded yet.
    pub fn new(world: World) -> Arc<Self> {
        let (world, loaded) = (Arc::new(world), LoadedRooms::default());
        let lifecycle = Arc::new(Lifecycle::new(Arc::clone(&world), loaded.clone()));
        let (stopping, tasks) = (CancellationToken::new(), TaskTracker::new());
        let work = Work::new(world.threads);
        let rooms = Arc::new(Self { world, loaded, lifecycle, work, stopping, tasks });
        let listening = Arc::clone(&rooms).listen_to_cluster();
        if rooms.world.relay().is_some() {
            rooms.tasks.spawn(rooms.stopping.clone().run_until_cancelled_owned(listening));
        }
        rooms
    }

    /// The journal, the clock and the dice.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn work(&self) -> &Work {
        &self.work
    }

    /// Makes a room. It is loaded when someone comes to it.
    pub async fn create(&self, request: &CreateRoom) -> Result<RoomCreated, Refusal> {
        if !sets::chosen(&request.choices).into_iter().flatten().any(puzzle::check_needs_search) {
            return self.lifecycle.create(request).await;
        }
        let (lifecycle, request) = (Arc::clone(&self.lifecycle), request.clone());
        self.work.run("new rooms", async move |_| lifecycle.create(&request).await).await
    }

    /// Deletes a room and all that is stored of it.
    pub async fn delete(&self, code: Code) -> Result<(), Refusal> {
        self.lifecycle.delete(code).await
    }

    /// Deletes the rooms that have gone unused for too long, and says how many there were.
    pub async fn expire(&self) -> Result<usize, StoreError> {
        self.lifecycle.expire().await
    }

    /// Lets a socket into a room, which greets it through `outlet`.
    pub async fn join(
        self: &Arc<Self>,
        code: Code,
        hello: &Hello,
        outlet: Arc<dyn Outlet>,
    ) -> Result<Membership, Refusal> {
        let join = |reply| Input::Join { hello: hello.clone(), outlet: outlet.clone(), reply };
        self.ask(code, join).await.inspect_err(|why| log_if_full(code, why))
    }

    /// A room as it stands.
    pub async fn fetch(self: &Arc<Self>, code: Code) -> Result<CurrentRoom, Refusal> {
        self.fetch_with(code, None).await
    }

    /// A room as it stands, for a request with this key. The host's key puts off the room's expiry.
    pub(crate) async fn fetch_with(
        self: &Arc<Self>,
        code: Code,
        key: Option<&Key>,
    ) -> Result<CurrentRoom, Refusal> {
        let key = key.map(KeyHash::of);
        self.ask(code, |reply| Input::Fetch(key, reply)).await
    }

    /// Makes a change that comes with a key, and gives the room after it.
    pub(crate) async fn change(
        self: &Arc<Self>,
        code: Code,
        request: KeyedRequest,
    ) -> Result<CurrentRoom, Refusal> {
        let request = Arc::new(request);
        self.ask(code, |reply| Input::Keyed(Arc::clone(&request), reply)).await
    }

    /// Gives a class a new host key, and so new passes, without asking for the old key.
    pub(crate) async fn reset_host_key(self: &Arc<Self>, code: Code) -> Result<Key, Refusal> {
        let key = self.world.new_key();
        let request = KeyedRequest { key: key.clone(), change: KeyedChange::LostHostKey };
        self.change(code, request).await.map(|_| key)
    }

    /// Has every room in memory read its journal whenever another program, such as an operator's
    /// command, has written to the store. It returns at once if the store has notices for that.
    pub(crate) async fn follow_outside_writes(&self) {
        let (store, mut seen) = (self.world.journal.store(), None);
        loop {
            match store.outside_writes().await {
                Ok(None) => return,
                Ok(writes) if writes != seen => {
                    seen = writes;
                    store.wake_eraser();
                    for inbox in self.loaded.all() {
                        inbox.send(Box::new(Input::Cluster(cluster::Message::Changed))).await;
                    }
                }
                _ => {}
            }
            tokio::time::sleep(OUTSIDE_CHECK).await;
        }
    }

    /// Lets every room finish its write and close its sockets.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    async fn ask<T>(&self, code: Code, question: impl Fn(Reply<T>) -> Input) -> Result<T, Refusal> {
        for _ in 0..TRIES {
            if self.stopping.is_cancelled() {
                break;
            }
            let (reply, replied) = oneshot::channel();
            // If the room is gone, the question is dropped, and `replied` says so.
            self.load(code).send(Box::new(question(reply))).await;
            if let Ok(answer) = replied.await {
                return answer;
            }
        }
        Err(Refusal::unavailable())
    }

    fn load(&self, code: Code) -> Inbox {
        let (inbox, added) = self.loaded.get_or_add(code);
        if let Some(entry) = added {
            let pace = Pace::new(false);
            let task =
                task::run(entry, Arc::clone(&self.world), self.stopping.clone(), pace.clone());
            self.tasks.spawn(self.work.drive(pace, task));
        }
        inbox
    }

    async fn listen_to_cluster(self: Arc<Self>) {
        cluster::listen(&self.world, |code, message| {
            let inboxes = match code {
                Some(code) => Vec::from_iter(self.loaded.get(code)),
                None => self.loaded.all(),
            };
            for inbox in inboxes {
                // A room whose inbox is full misses it, and makes up for that at its next heartbeat.
                inbox.try_send(Box::new(Input::Cluster(message.clone()))).ok();
            }
        })
        .await;
    }
}

fn log_if_full(room: Code, why: &Refusal) {
    static WARNING: Seldom = Seldom::once_a_minute();
    let is_full = [Reason::RoomFull, Reason::TooManySpectators].map(Refusal::from).contains(why);
    if is_full && WARNING.is_due() {
        tracing::warn!(%room, "a room is full: see --max-seats and --max-spectators");
    }
}
