//! Opening a database, or making one.

use std::error::Error;
use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use super::Store;

/// What marks a SQLite file as ours: `Rook`, in ASCII.
const APPLICATION: i32 = 0x526f_6f6b;

/// Each script takes the schema from one version to the next. Add to them; never edit one.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];

/// A commit waits for the disk, and what is deleted is overwritten. That needs the SQLite
/// that is bundled: 3.40 leaves copies of rows behind when it moves them between pages.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA temp_store = MEMORY;
";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

impl Store {
    /// Opens the file, or with none a database in memory.
    pub fn open(file: Option<&Path>) -> Result<Store> {
        let (lock, mut db) = match file {
            Some(file) => {
                if !file.is_file() {
                    open_privately(file)?;
                }
                let file = file.canonicalize()?;
                (Some(Lock::beside(&file)?), Connection::open(file)?)
            }
            None => (None, Connection::open_in_memory()?),
        };
        let version = version(&db)?;
        db.execute_batch(SETTINGS)?;
        for (reached, script) in (1..).zip(MIGRATIONS).skip(version) {
            let step = db.transaction()?;
            step.execute_batch(script)?;
            step.pragma_update(None, "application_id", APPLICATION)?;
            step.pragma_update(None, "user_version", reached)?;
            step.commit()?;
        }
        // Everyone waits while the hall does, so it gives another program little time.
        db.busy_timeout(Duration::from_millis(50))?;
        Ok(Store {
            db,
            log_has_traces: true,
            _lock: lock,
        })
    }
}

/// The schema's version: 0 in a new file. Nothing is written to a file that is not ours.
fn version(db: &Connection) -> Result<usize> {
    let number = |sql| db.query_row(sql, (), |row| row.get::<_, i32>(0));
    let application = number("PRAGMA application_id")?;
    if application == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0 {
        return Ok(0);
    }
    if application != APPLICATION {
        return Err("it is another program's database".into());
    }
    let (version, known) = (number("PRAGMA user_version")?.try_into()?, MIGRATIONS.len());
    if version > known {
        let versions = format!("it has version {version}, and this rookbook knows up to {known}");
        return Err(format!("{versions}; use a newer one").into());
    }
    Ok(version)
}

/// Makes the file if it is missing, for its owner alone: it will hold the unlisted games.
fn open_privately(file: &Path) -> std::io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).truncate(false).write(true).open(file)
}

/// Keeps a second server out, since each would believe its own memory of a game.
/// The system lets go of it however the process ends.
pub struct Lock(File);

impl Lock {
    fn beside(database: &Path) -> Result<Lock> {
        let mut name = database.as_os_str().to_owned();
        name.push("-lock");
        let file = open_privately(name.as_ref())?;
        match file.try_lock() {
            Ok(()) => Ok(Lock(file)),
            Err(TryLockError::WouldBlock) => Err("another server is using it".into()),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

impl Drop for Lock {
    /// Closing is not enough while a child process that is just starting has a copy.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
