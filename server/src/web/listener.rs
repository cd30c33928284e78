//! Accepting connections. `axum::serve` has no deadline for headers and a backlog of 128,
//! which a class arriving at once would overflow.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{App, router};

const BACKLOG: u32 = 4096;
const HEADER_DEADLINE: Duration = Duration::from_secs(10);
/// The pause after a failed accept, which usually means that no file descriptor is free.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// How long a shutdown waits for writes, and then for sockets to close.
const SHUTDOWN_STEP: Duration = Duration::from_secs(2);

/// Listens on `address`.
pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let two servers share a port.
    #[cfg(unix)]
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves until `stop` finishes; then finishes the writes and closes every socket.
pub async fn serve(listener: TcpListener, app: Arc<App>, stop: impl Future<Output = ()>) {
    let service = TowerToHyperService::new(router(Arc::clone(&app)));
    let stopping = CancellationToken::new();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_DEADLINE);

    tokio::pin!(stop);
    loop {
        let accepted = tokio::select! {
            () = &mut stop => break,
            accepted = listener.accept() => accepted,
        };
        let stream = match accepted {
            Ok((stream, _)) => stream,
            Err(error) => {
                tracing::warn!("can't accept a connection: {error}");
                sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };
        stream.set_nodelay(true).ok();
        let connection =
            http.serve_connection(TokioIo::new(stream), service.clone()).with_upgrades();
        let stopping = stopping.clone();
        app.connections.spawn(async move {
            tokio::pin!(connection);
            if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
                connection.as_mut().graceful_shutdown();
                connection.await.ok();
            }
        });
    }

    drop(listener);
    stopping.cancel();
    app.connections.close();
    if timeout(SHUTDOWN_STEP, app.rooms.stop()).await.is_err() {
        tracing::warn!("stopping with writes unfinished; none of them was acknowledged");
    }
    timeout(SHUTDOWN_STEP, app.connections.wait()).await.ok();
}
