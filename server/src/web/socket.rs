//! A socket's life: hello, messages, close.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header;
use axum::response::Response;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tungstenite::handshake::server::create_response_with_body;
use weighroom_protocol::{ClientMessage, Close, Code, ErrorCode, Hello, Refusal};

use super::caller::Caller;
use super::guard::check_origin;
use super::reader::Reader;
use super::reply::{Reply, Segments};
use super::throttle::Try;
use super::wire::Wire;
use super::{App, PATIENCE};
use crate::game::Actor;
use crate::live::{Membership, Outlet};
use crate::metrics::METRICS;

const CLOSE_DEADLINE: Duration = Duration::from_secs(1);

pub async fn upgrade(
    State(app): State<Arc<App>>,
    caller: Caller,
    Segments(code): Segments<String>,
    request: Request,
) -> Reply<Response> {
    let headers = request.headers();
    // A program that is not a browser sends no origin, and could send any.
    if let Some(origin) = headers.get(header::ORIGIN) {
        check_origin(origin.to_str().unwrap_or_default(), headers, app.addresses.public.as_ref())?;
    }
    let accepted = create_response_with_body(&request, Body::empty)
        .map_err(|_| ErrorCode::BadMessage.saying("This address is for WebSockets."))?;
    let (upgrading, code) = (hyper::upgrade::on(request), code.parse().ok());
    app.connections.clone().spawn(async move {
        if let Some(wire) = upgrading.await.ok().and_then(take_over) {
            serve(&app, caller, code, wire).await;
        }
    });
    Ok(accepted)
}

fn take_over(upgraded: Upgraded) -> Option<Arc<Wire>> {
    let parts = upgraded.downcast::<TokioIo<TcpStream>>().ok()?;
    Some(Arc::new(Wire::new(parts.io.into_inner(), parts.read_buf.to_vec())))
}

async fn serve(app: &App, caller: Caller, code: Option<Code>, wire: Arc<Wire>) {
    METRICS.sockets.inc();
    if let Ok(_place) = app.socket_places.try_acquire() {
        let mut reader = Reader::new(&wire, &app.guard);
        // Boxed, so that the task doesn't keep room for it afterwards.
        if let Some(membership) = Box::pin(greet(app, caller, code, &wire, &mut reader)).await {
            while let Some(message) = reader.next().await {
                membership.send(message).await;
            }
        }
    } else {
        wire.turn_away(ErrorCode::ServerFull.saying("The server is full. Try again soon."));
    }
    timeout(CLOSE_DEADLINE, wire.finish()).await.ok();
    METRICS.sockets.dec();
}

async fn greet(
    app: &App,
    caller: Caller,
    code: Option<Code>,
    wire: &Arc<Wire>,
    reader: &mut Reader<'_>,
) -> Option<Membership> {
    let hello = match app.stopping.run_until_cancelled(timeout(PATIENCE, hello(wire, reader))).await
    {
        Some(Ok(hello)) => hello?,
        Some(Err(_)) => {
            wire.refuse(ErrorCode::HelloFirst.saying("No hello came within ten seconds."));
            wire.close(Close::TooSlow);
            return None;
        }
        None => {
            wire.close(Close::TryAgain);
            return None;
        }
    };
    let joined =
        async { join(app, caller, code.ok_or_else(Refusal::no_such_room)?, &hello, wire).await };
    joined.await.map_err(|refusal| wire.turn_away(refusal)).ok()
}

async fn join(
    app: &App,
    caller: Caller,
    code: Code,
    hello: &Hello,
    wire: &Arc<Wire>,
) -> Result<Membership, Refusal> {
    let enter = async || {
        let join = app.rooms.join(code, hello, wire.clone());
        match hello.handover {
            Some(_) => app.throttle.attempt(caller, Try::Handover(code), join).await,
            None => join.await,
        }
    };
    match app.throttle.attempt(caller, Try::Room(code), enter()).await {
        // Whoever holds one of the room's keys isn't guessing, whatever their neighbours are doing.
        Err(refusal)
            if refusal.code == ErrorCode::TooFast && holds_a_key(app, code, hello).await =>
        {
            app.throttle.remember(caller, code);
            enter().await
        }
        joined => joined,
    }
}

async fn holds_a_key(app: &App, code: Code, hello: &Hello) -> bool {
    let Some(key) = hello.host_key.as_ref().or(hello.seat_key.as_ref()) else { return false };
    app.rooms.look(code).await.is_ok_and(|look| look.room.holder(key) != Actor::default())
}

async fn hello(wire: &Wire, reader: &mut Reader<'_>) -> Option<Hello> {
    loop {
        match reader.next().await? {
            Ok(ClientMessage::Hello(hello)) => return Some(hello),
            Ok(_) => wire.refuse(ErrorCode::HelloFirst.saying("Say hello before anything else.")),
            Err(refusal) => wire.refuse(refusal),
        }
    }
}
