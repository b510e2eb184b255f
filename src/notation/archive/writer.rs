//! Putting games into a stream, one at a time.

use std::io::{self, Write};

use super::{Format, Source};
use crate::notation::{Limit, Recordable, save};

/// Writes a PGN file or a save. It is not whole until [`finish`](GameWriter::finish).
pub struct GameWriter<O> {
    output: O,
    format: Format,
    is_first: bool,
}

impl<O: Write> GameWriter<O> {
    /// Begins a file.
    ///
    /// # Errors
    /// If the output fails.
    pub fn new(mut output: O, format: Format) -> io::Result<GameWriter<O>> {
        if format == Format::Json {
            output.write_all(save::opening().as_bytes())?;
        }
        Ok(GameWriter {
            output,
            format,
            is_first: true,
        })
    }

    /// Adds a game. One in this format already is copied as it stands, and one in
    /// the other is converted. If these rules cannot read it, its text is kept.
    ///
    /// # Errors
    /// If the output fails, or the game is so long that the file could not be read again.
    pub fn add<R: Recordable>(&mut self, game: &Source) -> io::Result<()> {
        if game.format() == self.format {
            return self.add_text(game.text());
        }
        match game.convert::<R>(self.format) {
            Ok(converted) => self.add_text(converted.text()),
            Err(_) => self.add_text(&game.wrapped()),
        }
    }

    fn add_text(&mut self, text: &str) -> io::Result<()> {
        Limit::GAME.check(text.len()).map_err(io::Error::other)?;
        let comma = if std::mem::take(&mut self.is_first) {
            ""
        } else {
            ","
        };
        match self.format {
            Format::Pgn => write!(self.output, "{text}\n\n"),
            Format::Json => write!(self.output, "{comma}\n    {text}"),
        }
    }

    /// Ends the file.
    ///
    /// # Errors
    /// If the output fails.
    pub fn finish(mut self) -> io::Result<()> {
        if self.format == Format::Json {
            self.output.write_all(save::CLOSING.as_bytes())?;
        }
        self.output.flush()
    }
}
