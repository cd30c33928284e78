//! The first connection, and making sure of the tables.

use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection, query, query_scalar, raw_sql};
use tokio::time::timeout;

use crate::journal::{FORMAT_VERSION, NewerFormat};

pub const WAIT_FOR_CONNECTION: Duration = Duration::from_secs(10);
/// The advisory lock under which the tables are made: "WGRM".
const SETTING_UP: i64 = 0x5747_524D;

/// Why a PostgreSQL database can't be used. None of these holds the password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it didn't answer")]
    Silent,
    #[error("it has no Weighroom tables")]
    Blank,
    #[error("its encoding is {0}, which can't hold every name; make it with ENCODING 'UTF8'")]
    Encoding(String),
    #[error(transparent)]
    Newer(#[from] NewerFormat),
    #[error(transparent)]
    Driver(#[from] sqlx::Error),
    #[error(transparent)]
    Pool(#[from] deadpool::managed::BuildError),
}

/// Reads a URL, filling its gaps from the usual `PG` variables.
pub fn options(url: &str) -> Result<PgConnectOptions, OpenError> {
    let options: PgConnectOptions = url.parse()?;
    let name = options.get_application_name().unwrap_or("weighroom").to_owned();
    Ok(options.application_name(&name))
}

/// Connects, and makes the tables if need be. Many servers can do this at once.
pub async fn for_writing(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    let mut db = connect(options).await?;
    let encoding: String = query_scalar("SHOW server_encoding").fetch_one(&mut db).await?;
    if encoding != "UTF8" {
        return Err(OpenError::Encoding(encoding));
    }
    let mut setup = db.begin_with("BEGIN ISOLATION LEVEL READ COMMITTED").await?;
    // A server that freezes here must not keep the others from starting.
    raw_sql("SET LOCAL idle_in_transaction_session_timeout = '10s'").execute(&mut *setup).await?;
    query("SELECT pg_advisory_xact_lock($1)").bind(SETTING_UP).execute(&mut *setup).await?;
    if is_blank(&mut setup).await? {
        // Asked first, since even IF NOT EXISTS takes a right that the schema's owner may lack.
        let lacks_schema = "SELECT to_regnamespace('weighroom') IS NULL";
        if query_scalar(lacks_schema).fetch_one(&mut *setup).await? {
            raw_sql("CREATE SCHEMA weighroom").execute(&mut *setup).await?;
        }
        raw_sql(include_str!("schema.sql")).execute(&mut *setup).await?;
        let stamp = query("INSERT INTO weighroom.format VALUES ($1)").bind(FORMAT_VERSION);
        stamp.execute(&mut *setup).await?;
    }
    setup.commit().await?;
    Ok(db)
}

/// Connects to a database that has its tables already.
pub async fn for_reading(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    let mut db = connect(options).await?;
    if is_blank(&mut db).await? { Err(OpenError::Blank) } else { Ok(db) }
}

async fn connect(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    let connected = timeout(WAIT_FOR_CONNECTION, PgConnection::connect_with(options)).await;
    Ok(connected.map_err(|_| OpenError::Silent)??)
}

/// Whether the tables are missing. If not, they must be of a version that we read.
async fn is_blank(db: &mut PgConnection) -> Result<bool, OpenError> {
    let blank = "SELECT NOT EXISTS (
        SELECT FROM pg_tables WHERE schemaname = 'weighroom' AND tablename = 'format')";
    if query_scalar(blank).fetch_one(&mut *db).await? {
        return Ok(true);
    }
    match query_scalar("SELECT version FROM weighroom.format").fetch_one(db).await? {
        version if version > FORMAT_VERSION => Err(NewerFormat(version).into()),
        _ => Ok(false),
    }
}
