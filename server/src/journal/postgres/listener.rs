//! The connection that hears the other servers. It also takes the pulse, which proves it alive.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::payload::{self, EVENTS, PASSING};
use super::pulse::Pulse;
use crate::journal::{Heard, ServerId};

const PULSE_EVERY: Duration = Duration::from_millis(500);
const WAIT_FOR_ANSWER: Duration = Duration::from_secs(3);
const RECONNECT_EVERY: Duration = Duration::from_millis(200);

pub struct Listener {
    pub options: PgConnectOptions,
    pub server: ServerId,
    pub pulse: Arc<Pulse>,
    pub heard: mpsc::Sender<Heard>,
}

impl Listener {
    /// Listens on `connection`, and on a new one whenever that is lost.
    pub async fn run(self, mut connection: PgListener) {
        loop {
            let Err(error) = self.listen(connection).await;
            tracing::warn!("lost the connection that hears other servers: {error}");
            self.pulse.falter();
            connection = loop {
                match self.connect(WAIT_FOR_ANSWER).await {
                    Ok(connection) => break connection,
                    Err(error) => self.pulse.lose(error),
                }
                sleep(RECONNECT_EVERY).await;
            };
            self.heard.try_send(Heard::Gap).ok();
        }
    }

    pub async fn connect(&self, patience: Duration) -> sqlx::Result<PgListener> {
        // A pool for each attempt, so that a connection that hangs can't block the next.
        let pool = PgPoolOptions::new()
            .max_connections(1)
            .acquire_timeout(patience)
            .connect_lazy_with(self.options.clone().application_name("weighroom listener"));
        let connect = async {
            let mut connection = PgListener::connect_with(&pool).await?;
            connection.eager_reconnect(false);
            connection.listen_all([EVENTS, PASSING]).await?;
            self.pulse.take(&mut connection).await.map(|()| connection)
        };
        within(patience, connect).await
    }

    async fn listen(&self, mut connection: PgListener) -> sqlx::Result<Infallible> {
        loop {
            let next_pulse = Instant::now() + PULSE_EVERY;
            while let Ok(received) = timeout_at(next_pulse, connection.try_recv()).await {
                let closed = || std::io::Error::from(std::io::ErrorKind::ConnectionAborted);
                self.pass_on(received?.ok_or_else(closed)?.payload());
            }
            within(WAIT_FOR_ANSWER, self.pulse.take(&mut connection)).await?;
        }
    }

    fn pass_on(&self, payload: &str) {
        let from_others = payload::unpack(payload).filter(|&(sender, _)| sender != self.server);
        if let Some((sender, notices)) = from_others {
            self.heard.try_send(Heard::Notices(sender, notices)).ok();
        }
    }
}

async fn within<T>(
    patience: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    timeout(patience, work).await.map_err(std::io::Error::from)?
}
