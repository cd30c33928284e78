//! The copies of the file that are kept from before each migration, for going back.
//!
//! They hold children's names, so a deleted room or an erased name goes from them too, and they expire.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::backup::{self, IfPresent};
use super::open_error::OpenError;
use super::{erase, erase_names, file};
use crate::game::Millis;
use crate::journal::expiry_clock::LEAP;
use crate::journal::{FORMAT_VERSION, StoreError};

fn path_for(database: &Path, format: i32) -> PathBuf {
    database.with_added_extension(format!("format-{format}.bak"))
}

/// Copies `db`, which is at `database` and of this `format`, and says where to.
pub fn make(db: &Connection, database: &Path, format: i32) -> Result<PathBuf, OpenError> {
    let copy = path_for(database, format);
    // Any copy that is there already is from an upgrade that was interrupted or undone, and is out
    // of date.
    backup::write(db, &copy, IfPresent::Replace)?;
    Ok(copy)
}

/// The copies that `database` has.
pub fn list(database: &Path) -> impl Iterator<Item = PathBuf> {
    (1..FORMAT_VERSION).map(|format| path_for(database, format)).filter(|copy| copy.is_file())
}

/// Removes the copies made before `cutoff`.
pub fn expire(database: &Path, cutoff: Millis) {
    for_each(database, |copy| {
        if copy.metadata()?.modified()? < time(cutoff) {
            fs::remove_file(copy)?;
            tracing::info!("removed {}, which has expired", copy.display());
        }
        Ok(())
    });
}

/// Sets the date of each copy that seems to have been made in the future to `now`.
pub fn backdate(database: &Path, now: Millis) {
    for_each(database, |copy| {
        if copy.metadata()?.modified()? > time(now + LEAP) {
            set_made(copy, time(now))?;
        }
        Ok(())
    });
}

/// Deletes the rooms with these codes from the copies, erases a little, and says whether more is left.
pub fn erase_step(database: &Path, codes: &[String]) -> Result<bool, StoreError> {
    change_each(database, |copy| erase_from(copy, codes))
}

/// Erases from the copies the names that `page` erases from the database.
pub fn erase_names(database: &Path, page: &erase_names::Page) -> Result<(), StoreError> {
    let erase = |copy: &mut Connection| {
        let change = copy.transaction()?;
        page.write_to_copy(&change)?;
        change.commit().map(|()| false)
    };
    change_each(database, erase).map(drop)
}

/// Makes a change to each copy, and says whether more is left to do in any.
fn change_each(
    database: &Path,
    change: impl Fn(&mut Connection) -> rusqlite::Result<bool>,
) -> Result<bool, StoreError> {
    let (mut more, mut passing_failure) = (false, None);
    for_each(database, |copy| {
        let made = copy.metadata()?.modified()?;
        let mut db = None;
        let step = open(copy).and_then(|opened| change(db.insert(opened)));
        // After a write the file's date is put back, since a copy's age is counted from when it was
        // made. Without one, a new date is someone else's doing, and must stand.
        if db.is_some_and(|db| db.total_changes() > 0) {
            set_made(copy, made)?;
        }
        match step {
            Ok(left) => more |= left,
            Err(error) if may_pass(&error) => passing_failure = Some(StoreError::failed(error)),
            Err(error) => return Err(error.into()),
        }
        Ok(())
    });
    passing_failure.map_or(Ok(more), Err)
}

fn may_pass(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DiskFull | ErrorCode::DatabaseBusy))
}

fn open(copy: &Path) -> rusqlite::Result<Connection> {
    let db = file::open(copy, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.busy_timeout(Duration::ZERO)?;
    db.execute_batch("PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON")?;
    Ok(db)
}

fn erase_from(db: &mut Connection, codes: &[String]) -> rusqlite::Result<bool> {
    let change = db.transaction()?;
    for code in codes {
        if change.prepare_cached("SELECT 1 FROM rooms WHERE code = ?")?.exists([code])? {
            change.execute_batch(erase::CREATE_ERASURES)?;
            erase::delete(&change, "code = ?", [code])?;
        }
    }
    if erase::pending(&change)?.is_empty() {
        return Ok(false);
    }
    erase::step(&change)?;
    change.commit()?;
    Ok(!erase::pending(db)?.is_empty())
}

/// Does `work` on each copy. A failure is only logged, so that a damaged copy can't keep a room in
/// the database itself.
fn for_each(database: &Path, mut work: impl FnMut(&Path) -> Result<(), OpenError>) {
    for copy in list(database) {
        if let Err(error) = work(&copy) {
            tracing::error!("can't erase rooms or names from {}: {error}", copy.display());
        }
    }
}

fn set_made(copy: &Path, made: SystemTime) -> std::io::Result<()> {
    File::options().write(true).open(copy)?.set_modified(made)
}

fn time(at: Millis) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(at)
}
