//! How many connections the server holds, and which of them gives way when it is nearly full.
//!
//! Sockets in rooms never get all the space, so a new connection can always be accepted and heard:
//! at worst it displaces another that is in no room. Its hello then decides whether it may
//! displace a socket that is in one.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::future::poll_fn;
use std::sync::Arc;
use std::task::{Poll, Waker};

use parking_lot::Mutex;
use slab::Slab;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use weighroom_protocol::{Reason, Refusal};

use super::ClientIp;
use crate::metrics::METRICS;
use crate::seldom::Seldom;

/// The most connections in no room. A thousand browsers open six each.
const MAX_OUTSIDE_ROOMS: usize = 10_000;
/// How many connections in no room always have space, however many sockets are in rooms.
const MIN_OUTSIDE_ROOMS: usize = 2000;
/// Descriptors left for the database, the listeners and the log.
const RESERVED_FILES: usize = 256;
/// Descriptors for connections that have been told to go, and have not yet gone.
const LEAVING: usize = 512;
/// How many sockets past the limit are let in to say hello, since a key may win them a place.
const EXTRA_HELLOS: usize = 64;

/// What a connection is doing. Of one address's connections, those with an earlier activity here
/// give way first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Activity {
    /// A socket that has been sent its close.
    Closing,
    /// Waiting for the client to send a request, or to read a reply.
    Idle,
    /// A socket that is not yet in a room.
    Greeting,
    /// A request is being answered.
    Busy,
    Spectator,
    /// A socket that holds a seat key or a host key.
    Keyed,
}

use Activity::{Busy, Closing, Greeting, Idle, Keyed, Spectator};

const OUTSIDE_ROOMS: &[Activity] = &[Closing, Idle, Greeting, Busy];
const IN_ROOMS: &[Activity] = &[Spectator, Keyed];

/// All the server's connections, HTTP and WebSocket.
pub struct Capacity {
    /// A permit for each connection that may be open, those that are leaving included.
    descriptors: Arc<Semaphore>,
    nearly_full: usize,
    max_sockets: usize,
    table: Mutex<Table>,
}

/// One connection's place. Dropping it frees the place.
pub struct Place {
    capacity: Arc<Capacity>,
    id: usize,
    eviction: Arc<Mutex<Eviction>>,
    _descriptor: OwnedSemaphorePermit,
}

/// An order to give way. Waiting on Tokio's `Notify` would make each socket's task a fifth larger.
#[derive(Default)]
struct Eviction {
    is_due: bool,
    waiter: Option<Waker>,
}

impl Capacity {
    /// Space for `max_sockets` and for requests, as far as the limit on open files allows.
    pub fn new(max_sockets: u32) -> Arc<Self> {
        let wanted = u64::from(max_sockets) + (MAX_OUTSIDE_ROOMS + LEAVING + RESERVED_FILES) as u64;
        let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
        Self::within(files.min(Semaphore::MAX_PERMITS as u64) as usize, max_sockets as usize)
    }

    fn within(files: usize, max_sockets: usize) -> Arc<Self> {
        let descriptors = files - RESERVED_FILES.min(files / 4);
        let nearly_full = descriptors - LEAVING.min(descriptors / 16);
        let max_sockets = max_sockets.min(nearly_full - MIN_OUTSIDE_ROOMS.min(nearly_full / 8));
        tracing::debug!(connections = nearly_full, sockets = max_sockets, "capacity");
        let descriptors = Arc::new(Semaphore::new(descriptors));
        Arc::new(Self { descriptors, nearly_full, max_sockets, table: Mutex::default() })
    }

    /// Waits until one more connection can be accepted.
    pub async fn descriptor(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.descriptors).acquire_owned().await.ok()
    }

    /// Gives a new connection a place, at another's cost if need be.
    pub fn admit(self: &Arc<Self>, ip: ClientIp, descriptor: OwnedSemaphorePermit) -> Arc<Place> {
        let mut table = self.table.lock();
        let most = MAX_OUTSIDE_ROOMS.min(self.nearly_full.saturating_sub(table.total(IN_ROOMS)));
        while table.total(OUTSIDE_ROOMS) >= most
            && let Some(victim) = table.first_to_go(OUTSIDE_ROOMS)
        {
            table.evict(victim);
        }
        let eviction = Arc::new(Mutex::new(Eviction::default()));
        let id = table.entries.insert(Entry { ip, listed: None, eviction: Arc::clone(&eviction) });
        table.list(id, Idle);
        METRICS.connections.inc();
        Arc::new(Place { capacity: Arc::clone(self), id, eviction, _descriptor: descriptor })
    }

    /// Which socket must go, if any, for `ip` to have one more in a room.
    fn displaced_by(
        &self,
        table: &Table,
        ip: ClientIp,
        newcomer: Activity,
    ) -> Result<Option<usize>, Refusal> {
        if table.total(IN_ROOMS) < self.max_sockets {
            return Ok(None);
        }
        warn_of_being_full();
        // The other address must hold two or more extra, or a pair of addresses would take one
        // place from each other for ever.
        let holds_more = |activity| {
            let (held, other) = table.largest(activity)?;
            (held > table.held(activity, ip) + 1).then_some(other)
        };
        let victim = if newcomer == Spectator {
            holds_more(Spectator).and_then(|other| table.of(Spectator, other).next())
        } else if table.held(Keyed, ip) > self.max_sockets / 2 {
            // Anyone can make up seat keys, so they don't entitle one address to the whole server.
            table.of(Spectator, ip).next()
        } else {
            // The newest socket goes, since the oldest are the likeliest to be in the middle of a game.
            let seat = || table.of(Keyed, holds_more(Keyed)?).next_back();
            table.first_to_go(&[Spectator]).or_else(seat)
        };
        victim.map(Some).ok_or_else(|| Reason::NoSpaceForSocket.into())
    }
}

impl Place {
    /// Finishes when the connection must give way. A closing socket can be told a second time.
    pub fn evicted(&self) -> impl Future<Output = ()> {
        poll_fn(|context| {
            let mut eviction = self.eviction.lock();
            eviction.waiter = Some(context.waker().clone());
            if std::mem::take(&mut eviction.is_due) { Poll::Ready(()) } else { Poll::Pending }
        })
    }

    /// Notes a request, which is what tells whose the connection is when it comes through a proxy.
    pub fn begin_request(&self, ip: ClientIp) {
        let mut table = self.capacity.table.lock();
        if table.unlist(self.id).is_some() {
            table.entries[self.id].ip = ip;
            table.list(self.id, Busy);
        }
    }

    /// Notes that the connection is waiting for its client, from now.
    pub fn wait_for_client(&self) {
        self.capacity.table.lock().relist(self.id, Idle);
    }

    /// Notes that the connection has become a socket.
    pub fn upgrade(&self) {
        let mut table = self.capacity.table.lock();
        let most = self.capacity.max_sockets + EXTRA_HELLOS;
        if table.total(&[Greeting, Spectator, Keyed]) >= most
            && let Some(victim) = table.first_to_go(&[Greeting])
        {
            table.evict(victim);
        }
        table.relist(self.id, Greeting);
    }

    /// Checks that [`Self::enter_room`] would work, without displacing anyone. A free place is
    /// taken now, or two sockets could both be welcomed to it.
    pub fn reserve(&self, activity: Activity) -> Result<(), Refusal> {
        let mut table = self.capacity.table.lock();
        if self.capacity.displaced_by(&table, table.entries[self.id].ip, activity)?.is_none() {
            table.relist(self.id, activity);
        }
        Ok(())
    }

    /// Counts the socket as in a room, at another's cost if need be.
    pub fn enter_room(&self, activity: Activity) -> Result<(), Refusal> {
        let mut table = self.capacity.table.lock();
        let entry = &table.entries[self.id];
        if entry.listed.ok_or(Reason::NoSpaceForSocket)?.0 == activity {
            return Ok(());
        }
        if let Some(victim) = self.capacity.displaced_by(&table, entry.ip, activity)? {
            table.evict(victim);
        }
        table.relist(self.id, activity);
        Ok(())
    }

    /// Notes that the socket only waits for the client to hear its close.
    pub fn begin_closing(&self) {
        let mut table = self.capacity.table.lock();
        table.unlist(self.id);
        table.list(self.id, Closing);
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut table = self.capacity.table.lock();
        table.unlist(self.id);
        table.entries.remove(self.id);
        METRICS.connections.dec();
    }
}

fn warn_of_being_full() {
    static WARNING: Seldom = Seldom::once_a_minute();
    if WARNING.is_due() {
        tracing::warn!(
            "the server is full, and turns connections away: see --max-sockets and the limit on \
             open files"
        );
    }
}

/// The connections, indexed so that finding one to evict takes no scan.
#[derive(Default)]
struct Table {
    entries: Slab<Entry>,
    /// Each entry's id, by activity, address and then age.
    by_age: BTreeMap<(Activity, ClientIp, u64), usize>,
    held: HashMap<(Activity, ClientIp), usize>,
    by_size: BTreeSet<(Activity, usize, ClientIp)>,
    totals: [usize; Keyed as usize + 1],
    /// A number that goes up with each change, and so tells which of two entries is older.
    ticks: u64,
}

struct Entry {
    ip: ClientIp,
    /// What the connection is doing, and since which tick. It is none once it has been evicted.
    listed: Option<(Activity, u64)>,
    eviction: Arc<Mutex<Eviction>>,
}

impl Table {
    fn total(&self, activities: &[Activity]) -> usize {
        activities.iter().map(|&activity| self.totals[activity as usize]).sum()
    }

    fn held(&self, activity: Activity, ip: ClientIp) -> usize {
        self.held.get(&(activity, ip)).copied().unwrap_or(0)
    }

    /// The address that has most connections with this `activity`, and how many it has.
    fn largest(&self, activity: Activity) -> Option<(usize, ClientIp)> {
        let all = (activity, 0, ClientIp::MIN)..(activity, usize::MAX, ClientIp::MIN);
        self.by_size.range(all).next_back().map(|&(_, held, ip)| (held, ip))
    }

    /// An address's connections, oldest first.
    fn of(&self, activity: Activity, ip: ClientIp) -> impl DoubleEndedIterator<Item = usize> {
        self.by_age.range((activity, ip, 0)..(activity, ip, u64::MAX)).map(|(_, &id)| id)
    }

    /// The least active and oldest connection of the address that holds most.
    fn first_to_go(&self, among: &[Activity]) -> Option<usize> {
        let leaders = among.iter().filter_map(|&activity| Some(self.largest(activity)?.1));
        let held = |ip: &ClientIp| among.iter().map(|&it| self.held(it, *ip)).sum::<usize>();
        let ip = leaders.max_by_key(held)?;
        among.iter().find_map(|&activity| self.of(activity, ip).next())
    }

    fn evict(&mut self, id: usize) {
        if self.unlist(id) != Some(Closing) {
            METRICS.evictions.inc();
            warn_of_being_full();
        }
        let mut eviction = self.entries[id].eviction.lock();
        eviction.is_due = true;
        eviction.waiter.take().into_iter().for_each(Waker::wake);
    }

    /// Changes a connection's activity, unless it has been evicted.
    fn relist(&mut self, id: usize, activity: Activity) {
        if self.unlist(id).is_some() {
            self.list(id, activity);
        }
    }

    fn list(&mut self, id: usize, activity: Activity) {
        self.ticks += 1;
        self.entries[id].listed = Some((activity, self.ticks));
        let ip = self.entries[id].ip;
        self.by_age.insert((activity, ip, self.ticks), id);
        self.recount(activity, ip, self.held(activity, ip) + 1);
    }

    fn unlist(&mut self, id: usize) -> Option<Activity> {
        let (ip, (activity, since)) = (self.entries[id].ip, self.entries[id].listed.take()?);
        self.by_age.remove(&(activity, ip, since));
        self.recount(activity, ip, self.held(activity, ip) - 1);
        Some(activity)
    }

    fn recount(&mut self, activity: Activity, ip: ClientIp, held: usize) {
        let before = self.held.remove(&(activity, ip)).unwrap_or(0);
        self.by_size.remove(&(activity, before, ip));
        if held > 0 {
            self.held.insert((activity, ip), held);
            self.by_size.insert((activity, held, ip));
        }
        let total = &mut self.totals[activity as usize];
        *total = *total + held - before;
    }
}
