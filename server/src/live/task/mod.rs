//! A room's task: load, then [`draft`], [`store`] and [`publish`] until nobody needs it.

mod bots;
mod cost;
mod draft;
mod publish;
mod store;
mod venues;

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::OptionFuture;
use publish::Arrival;
use store::SavedRoom;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use venues::Venues;

use super::World;
use super::cluster::Message;
use super::inbox::{INBOX_SIZE, Input, Membership};
use super::limits::SOCKETS_FOR_SCREENS;
use super::loaded::Entry;
use crate::game::{Actor, Millis, decide, timer};
use crate::journal::StoreError;
use crate::work::Pace;

/// How long a room with no sockets stays in memory.
const IDLE: Millis = 30_000;

/// Space for this many inputs is kept between batches.
const INPUTS_KEPT: usize = 4;

struct RoomTask {
    entry: Entry,
    world: Arc<World>,
    stopping: CancellationToken,
    saved: SavedRoom,
    venues: Venues,
    /// When the room last had an input from anyone on this server.
    active_at: Millis,
    pace: Pace,
}

pub(super) async fn run(entry: Entry, world: Arc<World>, stopping: CancellationToken, pace: Pace) {
    let code = entry.code;
    // The future is boxed, so that the task doesn't keep space for loading all its life.
    let loading = Box::pin(RoomTask::load(entry, world, stopping, pace));
    let Some(mut task) = loading.await else { return };
    let mut inputs = Vec::new();
    while task.wait(&mut inputs).await {
        // After an error the room in memory can't be trusted, and must be loaded afresh. The futures
        // are boxed, so that a room that is waiting doesn't keep space for them.
        if let Err(error) = Box::pin(task.handle(&mut inputs)).await {
            error.report(code);
            if error == StoreError::NoSuchRoom {
                task.venues.iter_mut().for_each(|venue| venue.crowd.close_as_deleted());
                Box::pin(publish::flush_all(&mut task.venues, &task.pace)).await;
            }
            return;
        }
    }
}

impl RoomTask {
    /// Reads the room from the journal. If that fails, whoever is waiting for it is refused.
    async fn load(
        entry: Entry,
        world: Arc<World>,
        stopping: CancellationToken,
        pace: Pace,
    ) -> Option<Self> {
        let saved = match SavedRoom::load(&world, entry.code, &pace).await {
            Ok(saved) => saved,
            Err(error) => {
                let refusal = error.report(entry.code);
                let mut waiting = Vec::new();
                entry.inbox.receive(&mut waiting, INBOX_SIZE).now_or_never();
                waiting.into_iter().for_each(|input| input.refuse(&refusal));
                return None;
            }
        };
        let (active_at, venues) = (world.room_time(), Venues::new(&world, saved.state().0));
        Some(Self { entry, world, stopping, saved, venues, active_at, pace })
    }

    /// Waits for `inputs` or for a deadline, and says whether the room is to stay in memory.
    #[expect(clippy::vec_box, reason = "they come boxed from the inbox")]
    async fn wait(&mut self, inputs: &mut Vec<Box<Input>>) -> bool {
        self.pace.set_cheap();
        let ((room, now), retry_at) = (self.saved.state(), self.saved.retry_at());
        let timer = timer::next(room, self.venues.newest.crowd.presence());
        let timer = timer.map(|due| due.at.max(retry_at));
        // Other deadlines can be met on the next load, but who has gone is known only here.
        let is_unneeded = self.venues.sockets() == 0
            && !timer::awaits_the_absent(room, self.venues.newest.crowd.presence());
        let unload = is_unneeded.then_some(self.active_at + IDLE);
        if unload.is_some_and(|at| at <= now) {
            return false;
        }
        let of_venues = self.venues.iter().flat_map(|venue| {
            let state = venue.state(room, now);
            [
                venue.cluster.as_ref().map(|cluster| cluster.next_heartbeat()),
                venue.bots.next_move().map(|at| at.max(retry_at)),
                venue.bots.next_loading(state.game, &venue.crowd),
                venue.crowd.next_due(state),
            ]
        });
        // Like computers' moves, turns rest while nobody is there.
        let turn = decide::turn_due(room, self.venues.newest.crowd.presence());
        let turn = turn.filter(|_| self.venues.sockets() > 0).map(|at| at.max(retry_at));
        let wake = of_venues.chain([timer, turn, unload]).flatten().min();
        // The timer is boxed, since most rooms have nothing to wake for.
        let nap = wake.map(|at| Box::pin(sleep(Duration::from_millis(at.saturating_sub(now)))));

        inputs.shrink_to(INPUTS_KEPT);
        tokio::select! {
            biased;
            () = self.stopping.cancelled() => return false,
            () = self.entry.inbox.receive(inputs, cost::batch_size(room)) => {}
            Some(()) = OptionFuture::from(nap) => {}
        }
        true
    }

    #[expect(clippy::vec_box, reason = "they come boxed from the inbox")]
    async fn handle(&mut self, inputs: &mut Vec<Box<Input>>) -> Result<(), StoreError> {
        if inputs.iter().any(|input| matches!(**input, Input::Deleted)) {
            return Err(StoreError::NoSuchRoom);
        }
        self.pace.offload_if(cost::of_room(self.saved.state().0, self.venues.sockets())).await;
        let remote = inputs.extract_if(.., |input| matches!(**input, Input::Cluster(_)));
        let remote: Vec<_> = remote
            .filter_map(|input| if let Input::Cluster(it) = *input { Some(it) } else { None })
            .collect();
        if !inputs.is_empty() {
            self.active_at = self.world.room_time();
        }
        if remote.iter().any(|it| matches!(it, Message::Changed))
            || self.venues.iter().flat_map(|it| &it.cluster).any(|it| it.is_heartbeat_due())
        {
            Box::pin(self.catch_up()).await?;
        }

        let outcome = self.saved.store(inputs, &mut self.venues).await?;
        // The use is noted before the answer, which may say when the room expires.
        let host_key = Some(self.saved.state().0.roster.host_key);
        if inputs.iter().any(|input| matches!(**input, Input::Fetch(key, _) if key == host_key)) {
            self.saved.note_use().await;
        }
        let (state, inputs) = (self.saved.state(), inputs.drain(..));
        for arrival in publish::outcome(state, &mut self.venues, inputs, outcome, &self.pace).await
        {
            self.welcome(arrival).await;
        }
        self.send_due(&remote).await;
        self.venues.close_empty();
        if self.venues.sockets() > 0 {
            self.saved.note_use().await;
        }
        Ok(())
    }

    /// Reads what other servers have stored. While the database is away, the room carries on as it is.
    async fn catch_up(&mut self) -> Result<(), StoreError> {
        let reached = match self.saved.catch_up(&mut self.venues).await {
            Err(StoreError::Failed(_)) => false,
            caught_up => caught_up.map(|()| true)?,
        };
        let (room, now) = self.saved.state();
        for venue in self.venues.iter_mut() {
            let state = venue.state(room, now);
            if let Some(cluster) = &mut venue.cluster {
                cluster.after_catching_up(state, &mut venue.crowd, reached);
            }
        }
        Ok(())
    }

    /// Sends what goes out by the clock, and trades news with the other servers.
    async fn send_due(&mut self, remote: &[Message]) {
        let (room, now) = self.saved.state();
        for venue in self.venues.iter_mut() {
            let state = venue.state(room, now);
            venue.bots.update(state, &venue.crowd);
            venue.bots.load_pans(state, &mut venue.crowd, &self.pace).await;
            venue.crowd.send_due(state);
            if let Some(cluster) = &mut venue.cluster {
                cluster.exchange(state, &mut venue.crowd, remote);
            }
        }
        publish::flush_all(&mut self.venues, &self.pace).await;
    }

    async fn welcome(&mut self, Arrival { actor, extras, outlet, reply }: Arrival) {
        let ((room, now), (most, too_many)) =
            (self.saved.state(), self.world.limits.sockets_like(actor));
        let is_full =
            self.venues.iter().map(|it| it.crowd.presence().count_like(actor)).sum::<usize>()
                >= most;
        if is_full && actor == Actor::SPECTATOR {
            return drop(reply.send(Err(too_many.into())));
        }
        let venue = self.venues.open(&self.world, room, extras.game);
        let (state, crowd) = (venue.state(room, now), &mut venue.crowd);
        if crowd.presence().count_like(actor) >= most {
            crowd.evict_quietest(state, actor, &too_many.into());
        }
        if extras.is_screen() {
            crowd.make_space_for_screen(state, SOCKETS_FOR_SCREENS);
        }
        let socket = crowd.enter(state, actor, extras, outlet);
        publish::flush_all(&mut self.venues, &self.pace).await;
        reply.send(Ok(Membership { socket, inbox: self.entry.inbox.clone() })).ok();
    }
}
