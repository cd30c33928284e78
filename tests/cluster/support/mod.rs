//! What the tests of a cluster share.

mod command;
mod load;
mod proxy;
mod witness;

pub use command::{Process, complaint, report, start_up_complaint};
pub use load::Load;
pub use proxy::{Fault, Proxy};
use serde_json::{Value, json};
use weighroom_tests::{Postgres, Room, Server, Socket};

/// A server on the database at `url`, which lets players move as fast as they can.
pub fn serve(url: &str) -> Server {
    Server::with_flags(&["--database", url, "--max-message-rate", "100000"])
}

/// A database and two servers on it.
pub fn cluster() -> (Postgres, Server, Server) {
    let postgres = Postgres::start();
    let (here, there) = (serve(&postgres.url()), serve(&postgres.url()));
    (postgres, here, there)
}

/// How many of a room's stored events are of this kind.
pub fn stored(postgres: &Postgres, room: &Room, kind: &str) -> u64 {
    let query = format!(
        "SELECT count(*) FROM weighroom.events JOIN weighroom.rooms ON room = id
         WHERE code = '{}' AND body::jsonb ? '{kind}'",
        room.code
    );
    postgres.sql(&query).parse().unwrap()
}

/// Sends a host's command, and waits until it has been carried out.
pub async fn order(host: &mut Socket, command: Value) {
    host.send(command).await;
    let heard = host.drain().await;
    assert!(heard.iter().all(|message| message["type"] != "error"), "{}", json!(heard));
}
