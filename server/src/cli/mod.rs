//! The command line. Each error here is a sentence for the person who typed it.

mod options;
mod process;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use options::Command;
pub use options::Options;
use tokio::net::TcpListener;

use crate::journal::{Journal, Sqlite};
use crate::live::{Rooms, World};
use crate::web::{self, Addresses, App};

/// Does what the command line asks.
pub async fn run(options: Options) -> Result<(), String> {
    process::start_logging(options.log_json);
    let database = options.database.clone().map_or_else(default_database, Ok)?;
    // Taken for a path, it would make folders named after its password.
    if database.to_string_lossy().contains("://") {
        return Err(
            "--database takes the path of a SQLite file. This version can't use PostgreSQL.".into(),
        );
    }
    match &options.command {
        Some(Command::Backup { file }) => back_up(&database, file),
        None => serve(options, &database).await,
    }
}

async fn serve(options: Options, database: &Path) -> Result<(), String> {
    process::raise_open_file_limit();
    let stop = process::stop_request().map_err(|error| format!("can't hear signals: {error}"))?;
    let (listener, listening) = listen(options.listen, "--listen")?;
    let (metrics, metrics_at) =
        options.metrics.map(|at| listen(at, "--metrics")).transpose()?.unzip();
    let store = Sqlite::open(database).map_err(|error| {
        format!("can't use {}: {error}. Choose another file with --database.", database.display())
    })?;

    let addresses = Addresses { listening, public: options.public_url };
    // Nobody may be reading, and that is no reason to stop.
    announce(&addresses, metrics_at, database).ok();
    let rooms = Rooms::new(World::real(Journal::new(Arc::new(store)), options.limits));
    web::serve(App::new(rooms, addresses, options.guard), listener, metrics, stop).await;
    Ok(())
}

fn back_up(database: &Path, copy: &Path) -> Result<(), String> {
    let (from, to) = (database.display(), copy.display());
    if !database.exists() {
        return Err(format!("there is no database at {from}. Name it with --database."));
    }
    if copy.exists() {
        return Err(format!("{to} is there already. Name a new file."));
    }
    Sqlite::back_up(database, copy)
        .map_err(|error| format!("can't copy {from} to {to}: {error}"))?;
    writeln!(io::stdout(), "Copied {from} to {to}").ok();
    Ok(())
}

fn listen(address: SocketAddr, flag: &str) -> Result<(TcpListener, SocketAddr), String> {
    let bound = web::bind(address).and_then(|listener| Ok((listener.local_addr()?, listener)));
    bound.map(|(listening, listener)| (listener, listening)).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => format!(
            "port {} is in use. Stop the program that has it, or choose another with {flag} {}",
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

fn announce(addresses: &Addresses, metrics: Option<SocketAddr>, database: &Path) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Weighroom is ready at {}", addresses.local())?;
    for address in addresses.shared().iter().filter(|&address| *address != addresses.local()) {
        writeln!(out, "Others can join at {address}")?;
    }
    if let Some(address) = metrics {
        writeln!(out, "Metrics are at http://{address}/metrics")?;
    }
    writeln!(out, "Rooms are kept in {}", database.display())
}
