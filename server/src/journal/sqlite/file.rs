//! Opening the database's file, and making sure that it is ours.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::journal::{FORMAT_VERSION, NewerFormat};

/// Marks the file as Weighroom's: "WGRM".
const APPLICATION_ID: i32 = 0x5747_524D;

/// Long enough for another server's commit, and short enough that nobody is kept waiting.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

/// Why a file can't be used as the database.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it is not a Weighroom database, and was left as it is")]
    NotOurs,
    #[error(transparent)]
    Newer(#[from] NewerFormat),
    #[error("it can't be written: {0}")]
    Io(#[from] std::io::Error),
    #[error("it can't be written: {0}")]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::NotOurs,
            _ => Self::Sqlite(error),
        }
    }
}

/// Makes a new file that only its owner can read, since it will hold children's names.
pub fn create_private(path: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Opens the one connection that writes, making the file and its tables if need be.
pub fn open_for_writing(path: &Path) -> Result<Connection, OpenError> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    // It may be there already. Any other failure comes up again below.
    create_private(path).ok();
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
    let mut db = Connection::open_with_flags(path, flags)?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    // Before any pragma, since even choosing a journal mode writes to the file.
    is_blank(&db)?;
    // NORMAL would be faster, but can lose commits when the power goes.
    db.execute_batch(
        "PRAGMA journal_mode = WAL;
         PRAGMA synchronous = FULL;
         PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON;
         PRAGMA temp_store = MEMORY;",
    )?;
    let setup = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if is_blank(&setup)? {
        setup.execute_batch(include_str!("schema.sql"))?;
        setup.pragma_update(None, "application_id", APPLICATION_ID)?;
        setup.pragma_update(None, "user_version", FORMAT_VERSION)?;
    }
    setup.commit()?;
    Ok(db)
}

/// Opens a connection that only reads a database that is already there.
pub fn open_for_reading(path: &Path) -> Result<Connection, OpenError> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if is_blank(&db)? { Err(OpenError::NotOurs) } else { Ok(db) }
}

/// Whether the database is empty. If not, it must be ours and of a version that we read.
fn is_blank(db: &Connection) -> Result<bool, OpenError> {
    let number = |query: &str| db.query_row(query, [], |row| row.get::<_, i32>(0));
    let tables = number("SELECT count(*) FROM sqlite_schema")?;
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (0, 0) if tables == 0 => Ok(true),
        (APPLICATION_ID, version) if version > FORMAT_VERSION => Err(NewerFormat(version).into()),
        (APPLICATION_ID, _) => Ok(false),
        _ => Err(OpenError::NotOurs),
    }
}
