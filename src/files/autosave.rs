//! Keeping the game in progress, so that it outlives a quit or a kill.
//!
//! Each window has a numbered slot: `game-1.json`, and a lock on `game-1.lock`. The
//! system lets go of a lock however its holder ends, so a game whose lock is free
//! has been left behind, and the next window takes it up.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::Document;
use super::document::{name, write};
use super::recovery::Recovery;
use crate::board::Record;
use crate::notation::{FileError, Format, Recordable, Source};

/// The user's folder for what Rookbook keeps between runs. `XDG_STATE_HOME` overrides it
/// on every system.
pub fn state_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("XDG_STATE_HOME").map(PathBuf::from);
    let usual = || dirs::state_dir().or_else(dirs::data_local_dir);
    let state = chosen.filter(|path| path.is_absolute()).or_else(usual)?;
    Some(state.join("rookbook"))
}

/// One window's place to keep its game. No other window touches it while this lives.
#[derive(Debug)]
pub(super) struct Autosave {
    path: PathBuf,
    _lock: File,
}

impl Autosave {
    /// Takes up the latest wanted game of these rules that was left in `folder`, or else
    /// an empty slot. Older games stay where they are, for the next window.
    pub(super) fn resume<R: Recordable>(
        folder: &Path,
        is_wanted: impl Fn(&Record<R>) -> bool,
    ) -> Result<(Autosave, Recovery<R>), FileError> {
        let failed = |error| FileError::Write(name(folder), error);
        let mut recovery = Recovery::default();
        for path in slots_in_use(folder) {
            let Some(slot) = Autosave::claim(path).map_err(failed)? else {
                continue;
            };
            match slot.game::<R>() {
                Ok(Some(game)) if is_wanted(&game) => {
                    recovery.game = Some(game);
                    return Ok((slot, recovery));
                }
                Ok(_) => {}
                Err(cause) => recovery
                    .messages
                    .push(slot.set_aside(&cause).map_err(failed)?),
            }
        }
        Ok((Autosave::fresh(folder)?, recovery))
    }

    /// Takes an empty slot, and leaves every game in `folder` for another time.
    pub(super) fn fresh(folder: &Path) -> Result<Autosave, FileError> {
        let failed = |error| FileError::Write(name(folder), error);
        fs::create_dir_all(folder).map_err(failed)?;
        let mut number = 0;
        loop {
            number += 1;
            let slot =
                Autosave::claim(folder.join(format!("game-{number}.json"))).map_err(failed)?;
            if let Some(slot) = slot.filter(|slot| !slot.path.exists()) {
                return Ok(slot);
            }
        }
    }

    /// Keeps this game in place of the last.
    pub(super) fn keep<R: Recordable>(&self, record: &Record<R>) -> Result<(), FileError> {
        write::<R>(
            &[Source::new(record, Format::Json)],
            &self.path,
            Format::Json,
        )
        .map(drop)
    }

    /// Forgets the game: it has been saved properly, or given up.
    pub(super) fn clear(&self) -> Result<(), FileError> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(FileError::Write(name(&self.path), error))
            }
            _ => Ok(()),
        }
    }

    /// Lock files are never removed: two windows could then lock two files of one name.
    fn claim(path: PathBuf) -> io::Result<Option<Autosave>> {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Autosave { path, _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// The game in this slot, unless it is one for other rules.
    fn game<R: Recordable>(&self) -> Result<Option<Record<R>>, String> {
        if !self.path.exists() {
            return Ok(None);
        }
        let document = Document::open(&self.path).map_err(|error| error.to_string())?;
        let [game] = document.games() else {
            return Err("it should hold one game.".to_owned());
        };
        match game.read() {
            Ok(record) => Ok(Some(record)),
            Err(_) if game.variant().is_some() && !game.is::<R>() => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }

    fn set_aside(&self, cause: &str) -> io::Result<String> {
        let mut names = (1..).map(|number| self.path.with_extension(format!("damaged-{number}")));
        let aside = names.find(|path| !path.exists()).unwrap_or_default();
        fs::rename(&self.path, &aside)?;
        Ok(format!(
            "The last game could not be brought back, and is set aside as {}: {cause}",
            aside.display()
        ))
    }
}

/// The slots that have a game in them, the latest first.
fn slots_in_use(folder: &Path) -> Vec<PathBuf> {
    let is_slot = |path: &PathBuf| {
        let number = path
            .file_name()
            .and_then(|name| name.to_str()?.strip_prefix("game-")?.strip_suffix(".json"));
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut slots: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_slot).collect();
    slots.sort_by_cached_key(|path| {
        Reverse(path.metadata().and_then(|about| about.modified()).ok())
    });
    slots
}
