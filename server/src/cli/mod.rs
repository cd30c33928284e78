//! The command line. Each error here is a sentence for the person who typed it.

mod options;
mod process;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

pub use options::Options;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;

use crate::journal::{Journal, Sqlite};
use crate::live::{Rooms, World};
use crate::web::{self, Addresses, App};

/// Does what the command line asks.
pub async fn run(options: Options) -> Result<(), String> {
    process::start_logging();
    let stop = process::stop_signal().map_err(|error| format!("can't hear signals: {error}"))?;
    let (listener, listening) = listen(options.listen)?;
    let path = options.database.map_or_else(default_database, Ok)?;
    let store = Sqlite::open(&path).map_err(|error| {
        format!("can't use {}: {error}. Choose another file with --database.", path.display())
    })?;

    let addresses = Addresses { listening, public: options.public_url };
    // Nobody may be reading, and that is no reason to stop.
    announce(&addresses, &path.display().to_string()).ok();
    let rooms = Rooms::new(World::real(Journal::new(Arc::new(store)), options.limits));
    let app = App { rooms, addresses, connections: TaskTracker::new() };
    web::serve(listener, Arc::new(app), stop).await;
    Ok(())
}

fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr), String> {
    let bound = web::bind(address).and_then(|listener| Ok((listener.local_addr()?, listener)));
    bound.map(|(listening, listener)| (listener, listening)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => format!(
            "port {} is in use. Stop the program that has it, or choose another with --listen {}",
            address.port(),
            SocketAddr::new(address.ip(), address.port().wrapping_add(1)),
        ),
        _ => format!("can't listen on {address}: {error}"),
    })
}

fn default_database() -> Result<PathBuf, String> {
    let dirs = directories::ProjectDirs::from("", "", "weighroom");
    let dirs = dirs.ok_or("there is no data directory. Name a file with --database.")?;
    Ok(dirs.data_local_dir().join("weighroom.db"))
}

fn announce(addresses: &Addresses, database: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Weighroom is ready at {}", addresses.local())?;
    for address in addresses.shared().iter().filter(|&address| *address != addresses.local()) {
        writeln!(out, "Others can join at {address}")?;
    }
    writeln!(out, "Rooms are kept in {database}")
}
