//! The two ways to write a game down.

use std::path::Path;

use crate::board::Record;
use crate::notation::{Recordable, pgn, save};

/// A kind of file that holds games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Portable Game Notation, which every chess program reads.
    Pgn,
    /// Rookbook's own save.
    Json,
}

impl Format {
    /// The format that a file's extension asks for.
    pub(crate) fn of_path(path: &Path) -> Option<Format> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "pgn" => Some(Format::Pgn),
            "json" => Some(Format::Json),
            _ => None,
        }
    }

    /// The text of one game.
    pub(super) fn write<R: Recordable>(self, record: &Record<R>) -> String {
        match self {
            Format::Pgn => pgn::write(record),
            Format::Json => save::write(record),
        }
    }
}
