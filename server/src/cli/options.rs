use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use url::Url;

use crate::live::Limits;
use crate::web::Guard;

/// Play, watch, race and teach the counterfeit-coin puzzle.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Options {
    /// The address and port to listen on
    #[arg(long, env = "WEIGHROOM_LISTEN", value_name = "ADDR", default_value = "0.0.0.0:8080")]
    pub(super) listen: SocketAddr,

    /// The SQLite file that holds the rooms [default: in your data directory]
    #[arg(long, env = "WEIGHROOM_DATABASE", value_name = "PATH", global = true)]
    pub(super) database: Option<PathBuf>,

    /// The address that people use, if it isn't this machine's own
    #[arg(long, env = "WEIGHROOM_PUBLIC_URL", value_name = "URL", value_parser = home_page)]
    pub(super) public_url: Option<Url>,

    /// Serve Prometheus metrics at /metrics on this address [default: off]
    #[arg(long, env = "WEIGHROOM_METRICS", value_name = "ADDR")]
    pub(super) metrics: Option<SocketAddr>,

    /// Write logs as JSON. WEIGHROOM_LOG sets their level
    #[arg(long, env = "WEIGHROOM_LOG_JSON", value_parser = clap::builder::BoolishValueParser::new())]
    pub(super) log_json: bool,

    #[command(flatten)]
    pub(super) limits: Limits,

    #[command(flatten)]
    pub(super) guard: Guard,

    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

/// What to do instead of serving.
#[derive(Debug, Subcommand)]
pub enum Command {
    /// Copy the database to a new file, even while the server runs
    Backup { file: PathBuf },
}

/// Reads the address of the home page, ending it in a slash so that links can be added on.
fn home_page(typed: &str) -> Result<Url, &'static str> {
    let url = Url::parse(&format!("{}/", typed.trim().trim_end_matches('/'))).ok();
    url.filter(|url| matches!(url.scheme(), "http" | "https"))
        .filter(|url| url.query().is_none() && url.fragment().is_none())
        .ok_or("give the whole address of the home page, such as https://example.org/coins/")
}
