//! The edge: HTTP routes, sockets and the client's files.

mod addresses;
mod api;
mod files;
mod listener;
mod records;
mod reply;
mod socket;
mod solver;
mod spreadsheet;
mod visit;
mod wire;

use std::sync::Arc;

pub use addresses::Addresses;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
pub use listener::{bind, serve};
use tokio_util::task::TaskTracker;

use crate::live::Rooms;

/// The most bytes in a message or a request's body. Two full pans of 120 coins take about 450.
const MAX_MESSAGE: usize = 8 * 1024;

/// What every route shares.
pub struct App {
    pub rooms: Arc<Rooms>,
    pub addresses: Addresses,
    /// Connections and sockets, so that a shutdown can wait for them.
    pub connections: TaskTracker,
}

fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/healthz", get(api::health))
        .route("/api/server", get(api::server))
        .route("/api/sets", get(api::sets))
        .route("/api/rooms/{code}/insight", get(records::insight))
        .route("/api/qr.svg", get(api::qr))
        .route("/api/rooms", post(api::create_room))
        .route("/api/rooms/{code}", get(api::room))
        .route("/api/rooms/{code}/plan/{round}", get(api::plan))
        .route("/api/rooms/{code}/replay/{game}/{player}", get(records::replay))
        .route("/api/rooms/{code}/results", get(records::results))
        .route("/api/rooms/{code}/results.csv", get(records::results_csv))
        .route("/api/rooms/{code}/socket", get(socket::upgrade))
        .merge(solver::routes())
        .fallback(files::serve)
        .method_not_allowed_fallback(reply::wrong_method)
        .layer(DefaultBodyLimit::max(MAX_MESSAGE))
        .with_state(app)
}
