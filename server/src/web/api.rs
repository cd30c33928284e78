//! The routes for making and finding rooms, and about the server itself.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use weighroom_protocol::{
    CreateRoom, ErrorCode, PlanView, RoomCreated, RoomView, RoundSet, ServerInfo,
};

use super::caller::Caller;
use super::guard::check_origin;
use super::reply::{Body, Params, Reply, Segments};
use super::visit::Visit;
use super::{App, gzip};
use crate::game::{sets, view};

/// Longer than any link of ours, and short enough that drawing it takes no time.
const MAX_QR_BYTES: usize = 300;

pub async fn create_room(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(request): Body<CreateRoom>,
) -> Reply<(StatusCode, Json<RoomCreated>)> {
    app.throttle.check_new_room(caller)?;
    let created = app.rooms.create(&request).await?;
    app.throttle.remember(caller, created.code);
    Ok((StatusCode::CREATED, Json(created)))
}

pub async fn delete_room(State(app): State<Arc<App>>, visit: Visit) -> Reply<StatusCode> {
    visit.check_host()?;
    app.rooms.delete(visit.room.code).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn room(visit: Visit) -> Json<RoomView> {
    Json(visit.view)
}

#[derive(Deserialize)]
pub struct WhichRound {
    round: usize,
}

pub async fn plan(
    visit: Visit,
    Segments(WhichRound { round }): Segments<WhichRound>,
) -> Reply<Json<PlanView>> {
    Ok(Json(view::plan(&visit.room, visit.viewer, round)?))
}

pub async fn sets() -> Json<Vec<RoundSet>> {
    Json(sets::all())
}

pub async fn health(State(app): State<Arc<App>>) -> Reply<&'static str> {
    app.rooms.world().journal.store().probe().await.map_err(|error| {
        tracing::warn!("health check: {error}");
        ErrorCode::NotSaved.saying("The database can't be written.")
    })?;
    Ok("ok\n")
}

pub async fn server(State(app): State<Arc<App>>, headers: HeaderMap) -> Json<ServerInfo> {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        keep_days: app.rooms.world().limits.keep_days,
        addresses: app.addresses.for_links(host.unwrap_or_default()),
    })
}

#[derive(Deserialize)]
pub struct Link {
    url: String,
}

/// A script can't see why a socket's handshake failed, so it asks here whether its origin was why.
pub async fn origin(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    Params(Link { url }): Params<Link>,
) -> Reply<Json<()>> {
    Ok(Json(check_origin(&url, &headers, app.addresses.public.as_ref())?))
}

pub async fn qr(Params(Link { url }): Params<Link>, request: HeaderMap) -> Reply<Response> {
    let code = (url.len() <= MAX_QR_BYTES).then(|| QrCode::new(&url).ok()).flatten();
    let code = code.ok_or_else(|| ErrorCode::TooLarge.saying("That link is too long to draw."))?;
    let headers = [
        (header::CONTENT_TYPE, "image/svg+xml"),
        (header::CACHE_CONTROL, "max-age=86400"),
        (header::VARY, "accept-encoding"),
    ];
    let picture = code.render::<svg::Color<'_>>().build();
    if gzip::is_accepted(&request)
        && let Ok(gzipped) = gzip::compress(picture.as_bytes())
    {
        return Ok((headers, gzip::HEADER, gzipped).into_response());
    }
    Ok((headers, picture).into_response())
}
