//! The edge: HTTP routes, sockets and the client's files.

mod addresses;
mod api;
mod caller;
mod files;
mod guard;
mod gzip;
mod listener;
mod pipe;
mod reader;
mod records;
mod reply;
mod socket;
mod solver;
mod spreadsheet;
mod study;
mod throttle;
mod visit;
mod wire;

use std::sync::Arc;
use std::time::Duration;

pub use addresses::Addresses;
use axum::extract::DefaultBodyLimit;
use axum::http::header;
use axum::routing::{get, post};
use axum::{Router, middleware};
pub use guard::Guard;
pub use listener::{bind, serve};
use throttle::Throttle;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::live::Rooms;
use crate::metrics::METRICS;

/// The most bytes in a message or a request's body. Two full pans of 120 coins take about 450.
const MAX_MESSAGE: usize = 8 * 1024;
/// How long a client has to send its headers, its body or its hello.
const PATIENCE: Duration = Duration::from_secs(10);

/// What every route shares.
pub struct App {
    rooms: Arc<Rooms>,
    addresses: Addresses,
    guard: Guard,
    throttle: Throttle,
    socket_places: Semaphore,
    stopping: CancellationToken,
    /// Connections and sockets, so that a shutdown can wait for them.
    connections: TaskTracker,
}

impl App {
    /// A server for `rooms`.
    pub fn new(rooms: Arc<Rooms>, addresses: Addresses, guard: Guard) -> Arc<Self> {
        Arc::new(Self {
            rooms,
            addresses,
            throttle: Throttle::new(guard.max_room_rate),
            socket_places: Semaphore::new((guard.max_sockets as usize).min(Semaphore::MAX_PERMITS)),
            guard,
            stopping: CancellationToken::new(),
            connections: TaskTracker::new(),
        })
    }
}

fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/healthz", get(api::health))
        .route("/api/origin", get(api::origin))
        .route("/api/qr.svg", get(api::qr))
        .route("/api/server", get(api::server))
        .route("/api/sets", get(api::sets))
        .route("/api/rooms", post(api::create_room))
        .route("/api/rooms/{code}", get(api::room).delete(api::delete_room))
        .route("/api/rooms/{code}/insight", get(records::insight))
        .route("/api/rooms/{code}/plan/{round}", get(api::plan))
        .route("/api/rooms/{code}/replay/{game}/{player}", get(records::replay))
        .route("/api/rooms/{code}/results", get(records::results))
        .route("/api/rooms/{code}/results.csv", get(records::results_csv))
        .route("/api/rooms/{code}/socket", get(socket::upgrade))
        .merge(solver::routes())
        .fallback(files::serve)
        .method_not_allowed_fallback(reply::wrong_method)
        .layer(DefaultBodyLimit::max(MAX_MESSAGE))
        .layer(middleware::map_response(guard::harden))
        .with_state(app)
}

fn metrics_router() -> Router {
    let kind =
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")];
    Router::new().route("/metrics", get(move || async move { (kind, METRICS.render()) }))
}
