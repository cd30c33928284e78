//! A socket's life: hello, messages, close.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocketUpgrade};
use axum::response::Response;
use tokio::time::timeout;
use weighroom_protocol::{ClientMessage, Close, ErrorCode, Hello, Refusal, ServerMessage};

use super::reply::{Reply, Segments, too_large};
use super::wire::{Heard, Wire};
use super::{App, MAX_MESSAGE};
use crate::live::{Frame, Membership, Outlet};

/// Enough for any usual message; the library's default is 128 KiB for each socket.
const READ_BUFFER: usize = 256;
const HELLO_DEADLINE: Duration = Duration::from_secs(10);
/// A silent socket is pinged after this long, and closed after as long again.
const PING_AFTER: Duration = Duration::from_secs(15);
const CLOSE_DEADLINE: Duration = Duration::from_secs(1);

pub async fn upgrade(
    State(app): State<Arc<App>>,
    Segments(code): Segments<String>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Reply<Response> {
    let upgrade =
        upgrade.map_err(|_| ErrorCode::BadMessage.saying("This address is for WebSockets."))?;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(MAX_MESSAGE)
        .max_message_size(MAX_MESSAGE);
    Ok(upgrade.on_upgrade(move |socket| {
        let wire = Arc::new(Wire::new(socket));
        app.connections.clone().spawn(async move {
            if let Some(membership) = greet(&app, &code, &wire).await {
                relay(&wire, membership).await;
            }
            timeout(CLOSE_DEADLINE, wire.finish()).await.ok();
        });
        std::future::ready(())
    }))
}

async fn greet(app: &App, code: &str, wire: &Arc<Wire>) -> Option<Membership> {
    let Ok(hello) = timeout(HELLO_DEADLINE, hello(wire)).await else {
        wire.close(Close::TooSlow);
        return None;
    };
    let hello = hello?;
    let joined = async { app.rooms.join(code.parse()?, &hello, wire.clone()).await };
    joined.await.map_err(|refusal| turn_away(wire, refusal)).ok()
}

async fn hello(wire: &Wire) -> Option<Hello> {
    loop {
        let refusal = match next(wire).await? {
            Ok(ClientMessage::Hello(hello)) => return Some(hello),
            Ok(_) => ErrorCode::HelloFirst.saying("Say hello before anything else."),
            Err(refusal) => refusal,
        };
        wire.send(&Frame::new(&ServerMessage::Error(refusal)), None);
    }
}

async fn relay(wire: &Wire, membership: Membership) {
    while let Some(message) = next(wire).await {
        membership.send(message).await;
    }
}

/// The client's next message, or none once the socket is closing.
async fn next(wire: &Wire) -> Option<Result<ClientMessage, Refusal>> {
    let mut pinged = false;
    loop {
        match timeout(PING_AFTER, wire.hear()).await {
            Ok(Heard::Message(Message::Text(text))) => return Some(ClientMessage::parse(&text)),
            Ok(Heard::Message(Message::Binary(_))) => {
                return Some(Err(
                    ErrorCode::BinaryFrame.saying("Send messages as text, not binary.")
                ));
            }
            Ok(Heard::Message(_)) => pinged = false,
            Ok(Heard::TooLarge) => {
                turn_away(wire, too_large());
                return None;
            }
            Ok(Heard::Closing) => return None,
            Err(_) if pinged => {
                wire.close(Close::TooSlow);
                return None;
            }
            Err(_) => {
                wire.ping();
                pinged = true;
            }
        }
    }
}

fn turn_away(wire: &Wire, refusal: Refusal) {
    let passing = matches!(refusal.code, ErrorCode::Unavailable | ErrorCode::NotSaved);
    wire.send(&Frame::new(&ServerMessage::Error(refusal)), None);
    wire.close(if passing { Close::TryAgain } else { Close::Refused });
}
