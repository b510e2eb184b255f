//! Keeping the game in progress in a browser's storage, so that it outlives a reload.
//!
//! The page has claimed a slot for its tab before the program starts, so there are no
//! folders or locks to deal with here.

use std::io;
use std::path::{Path, PathBuf};

use super::Document;
use super::recovery::Recovery;
use crate::board::Record;
use crate::notation::{FileError, Format, GameWriter, Recordable, Source};
use crate::page;

const STORAGE: &str = "the browser's storage";

/// A name for the browser's storage.
pub fn state_folder() -> Option<PathBuf> {
    Some(STORAGE.into())
}

/// One tab's place to keep its game.
#[derive(Debug)]
pub(super) struct Autosave;

impl Autosave {
    /// Takes up the game that was left.
    pub(super) fn resume<R: Recordable>(
        _: &Path,
        is_wanted: impl Fn(&Record<R>) -> bool,
    ) -> Result<(Autosave, Recovery<R>), FileError> {
        let mut recovery = Recovery::default();
        match page::kept_game().map(|save| read(&save)).transpose() {
            Ok(game) => recovery.game = game.filter(is_wanted),
            Err(cause) => recovery.messages.push(format!(
                "The last game could not be brought back, and is set aside in {STORAGE} as {}: {cause}",
                page::set_game_aside()
            )),
        }
        Ok((Autosave, recovery))
    }

    /// Takes the tab's slot without looking in it.
    pub(super) fn fresh(_: &Path) -> Result<Autosave, FileError> {
        Ok(Autosave)
    }

    /// Keeps this game in place of the last.
    pub(super) fn keep<R: Recordable>(&self, record: &Record<R>) -> Result<(), FileError> {
        let attempt = || {
            let mut save = Vec::new();
            let mut writer = GameWriter::new(&mut save, Format::Json)?;
            writer.add::<R>(&Source::new(record, Format::Json))?;
            writer.finish()?;
            store(Some(&String::from_utf8_lossy(&save)))
        };
        attempt().map_err(|error| FileError::Write(STORAGE.to_owned(), error))
    }

    /// Forgets the game: it has been saved properly, or given up.
    pub(super) fn clear(&self) -> Result<(), FileError> {
        store(None).map_err(|error| FileError::Write(STORAGE.to_owned(), error))
    }
}

fn store(save: Option<&str>) -> io::Result<()> {
    page::keep_game(save).map_or(Ok(()), |cause| Err(io::Error::other(cause)))
}

fn read<R: Recordable>(save: &str) -> Result<Record<R>, String> {
    let document = Document::from_text(save, "it").map_err(|error| error.to_string())?;
    match document.games() {
        [game] => game.read().map_err(|error| error.to_string()),
        _ => Err("it should hold one game.".to_owned()),
    }
}
