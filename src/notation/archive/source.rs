//! One game, as the text in which it was found.

use std::sync::Arc;

use super::error::printable;
use super::text::line_breaks;
use super::{Fault, Format, GameError};
use crate::board::{MoveTree, Ply, Record};

use crate::notation::save::Unreadable;
use crate::notation::{Limit, Recordable, Variant, pgn, save};

/// What stands above a game from a save that could not be read, when it is kept in PGN.
const KEPT_SAVE: &str = "[Event \"A game from a Rookbook save that could not be read\"]\n\n";

/// The text of one game, not yet checked.
///
/// A file is held as these, so that a game which cannot be read can still be
/// listed, and written out again just as it came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    format: Format,
    text: String,
    origin: Origin,
}

/// Where a game was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Origin {
    pub(super) file: Arc<str>,
    pub(super) line: usize,
    pub(super) number: usize,
}

impl Source {
    /// A record, written down.
    pub fn new<R: Recordable>(record: &Record<R>, format: Format) -> Source {
        let origin = Origin {
            file: "new game".into(),
            line: 1,
            number: 1,
        };
        Source {
            format,
            text: format.write(record),
            origin,
        }
    }

    /// A game from a file, which may be keeping it for the other format.
    pub(super) fn found(format: Format, text: &str, origin: Origin) -> Source {
        let kept = match format {
            Format::Pgn => unwrap_save(text).map(|text| (Format::Json, text)),
            Format::Json => serde_json::from_str(text)
                .ok()
                .map(|kept: Unreadable| (Format::Pgn, kept.unreadable_pgn)),
        };
        let (format, text) = kept.unwrap_or_else(|| (format, text.to_owned()));
        Source {
            format,
            text,
            origin,
        }
    }

    /// The format that the text is in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The game as it is written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The tags, as far as they can be made out. No move is looked at.
    pub fn tags(&self) -> Vec<(String, String)> {
        match self.format {
            Format::Pgn => pgn::tags(&self.text)
                .map(|(name, value)| (name.to_owned(), value.into_owned()))
                .collect(),
            Format::Json => save::heading(&self.text).tags,
        }
    }

    /// Which game this says that it is, if it says.
    pub(crate) fn variant(&self) -> Option<String> {
        match self.format {
            Format::Pgn => {
                let (_, variant) = pgn::tags(&self.text).find(|(name, _)| *name == "Variant")?;
                Some(variant.into_owned())
            }
            Format::Json => save::heading(&self.text).game,
        }
    }

    /// Whether this is meant for these rules.
    pub fn is<R: Recordable>(&self) -> bool {
        let variant = self.variant().unwrap_or_default();
        let game = match self.format {
            Format::Pgn => Variant::from_tag(&variant),
            Format::Json => Variant::from_name(&variant),
        };
        game.and_then(R::start_of).is_some()
    }

    /// Plays through the game and all its variations.
    ///
    /// # Errors
    /// If it is another game, is badly written, has an illegal move or is over a [`Limit`].
    pub fn read<R: Recordable>(&self) -> Result<Record<R>, GameError> {
        let record = match self.format {
            Format::Pgn => pgn::read(&self.text),
            Format::Json => save::read(&self.text),
        };
        record.map_err(|fault| self.error(fault))
    }

    /// The game written afresh in a format.
    ///
    /// # Errors
    /// If it cannot be [`read`](Source::read), or would grow too long to be read again.
    pub fn convert<R: Recordable>(&self, format: Format) -> Result<Source, GameError> {
        let text = format.write(&self.read::<R>()?);
        Limit::GAME
            .check(text.len())
            .map_err(|cause| self.error(Fault::new(0, cause)))?;
        Ok(Source {
            format,
            text,
            origin: self.origin.clone(),
        })
    }

    /// The position at the end of the main line. From PGN, no tree is built.
    ///
    /// # Errors
    /// If the game cannot be [`read`](Source::read).
    pub fn final_position<R: Recordable>(&self) -> Result<R, GameError> {
        if self.format == Format::Pgn {
            return pgn::final_position(&self.text).map_err(|fault| self.error(fault));
        }
        let Record {
            start: mut position,
            moves,
            ..
        } = self.read::<R>()?;
        for ply in moves
            .line_after(MoveTree::ROOT)
            .filter_map(|node| moves[node].ply())
        {
            match ply {
                Ply::Move(mv) => position.play(mv),
                Ply::Null => position = position.pass().unwrap_or(position),
            }
        }
        Ok(position)
    }

    /// The text, wrapped up so that a file of the other format can keep it.
    pub(super) fn wrapped(&self) -> String {
        match self.format {
            Format::Pgn => {
                let kept = Unreadable {
                    unreadable_pgn: self.text.clone(),
                };
                serde_json::to_string(&kept).expect("any text can be JSON")
            }
            Format::Json => format!("{KEPT_SAVE};{}\n*", self.text.replace('\n', "\n;")),
        }
    }

    fn error(&self, fault: Fault) -> GameError {
        GameError {
            file: self.origin.file.to_string(),
            line: self.origin.line + line_breaks(&self.text[..fault.at]),
            number: self.origin.number,
            cause: printable(&fault.cause),
        }
    }
}

/// Undoes [`Source::wrapped`]. What is not JSON any more would spoil a whole save,
/// and stays a comment.
fn unwrap_save(text: &str) -> Option<String> {
    let lines = text
        .strip_prefix(KEPT_SAVE)?
        .strip_prefix(';')?
        .strip_suffix("\n*")?;
    let json = lines.replace("\n;", "\n");
    serde_json::from_str::<serde::de::IgnoredAny>(&json)
        .is_ok()
        .then_some(json)
}
