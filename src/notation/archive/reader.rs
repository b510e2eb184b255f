//! Taking the games out of a stream, one at a time.

use std::io::Read;

use super::source::Origin;
use super::{FileError, Format, Source, Text, sniff};
use crate::notation::Limit;
use crate::notation::pgn::{self, Cut};
use crate::notation::save::Envelope;

/// The games of a PGN file or a save. Only one is in memory at a time.
///
/// ```
/// use rookbook::chess::Position;
/// use rookbook::notation::GameReader;
///
/// let text = "[White \"Fool\"] 1. f3 e5 2. g4 Qh4# 0-1";
/// for source in GameReader::new(text.as_bytes(), "fool.pgn")? {
///     let record = source?.read::<Position>()?;
///     assert_eq!(record.tag("Result"), Some("0-1"));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct GameReader<I> {
    text: Text<I>,
    format: Format,
    envelope: Envelope,
    count: usize,
    is_done: bool,
}

impl<I: Read> GameReader<I> {
    /// Finds the encoding and the format from the first bytes. `name` is for messages.
    ///
    /// # Errors
    /// If the input cannot be read, is empty, or is plainly something else.
    pub fn new(input: I, name: &str) -> Result<GameReader<I>, FileError> {
        let text = Text::open(input, name)?;
        let format = if sniff::is_json(text.rest()) {
            Format::Json
        } else {
            Format::Pgn
        };
        Ok(GameReader {
            text,
            format,
            envelope: Envelope::default(),
            count: 0,
            is_done: false,
        })
    }

    /// What the input turned out to be.
    pub fn format(&self) -> Format {
        self.format
    }

    /// How much of the input has been taken in.
    pub fn bytes_read(&self) -> u64 {
        self.text.bytes_read
    }

    fn next_source(&mut self) -> Result<Option<Source>, FileError> {
        let length = match self.format {
            Format::Pgn => self.next_pgn()?,
            Format::Json => self.envelope.next_game(&mut self.text)?,
        };
        Ok(length.map(|length| {
            self.count += 1;
            let origin = Origin {
                file: self.text.name.clone(),
                line: self.text.line,
                number: self.count,
            };
            let source = Source::found(self.format, self.text.rest()[..length].trim_end(), origin);
            self.text.advance(length);
            source
        }))
    }

    /// Moves on to the next game of PGN, and gives its length.
    fn next_pgn(&mut self) -> Result<Option<usize>, FileError> {
        self.text.skip_space()?;
        loop {
            let Cut {
                length,
                is_game,
                is_certain,
            } = pgn::first_game(self.text.rest());
            let is_full = self.text.rest().len() > 2 * Limit::GAME.most;
            if !(is_certain || is_full || self.text.is_complete()) {
                self.text.read_more()?;
                continue;
            }
            if !is_game && self.count == 0 {
                self.text.refuse(Some(
                    "text with no game in it, neither PGN nor a Rookbook save",
                ))?;
            }
            Limit::GAME
                .check(length)
                .map_err(|cause| self.text.error(cause))?;
            return Ok(is_game.then_some(length));
        }
    }
}

/// An error is the last item: it is about the file. What is wrong with one game
/// comes out when its [`Source`] is read.
impl<I: Read> Iterator for GameReader<I> {
    type Item = Result<Source, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let next = self.next_source().transpose();
        self.is_done = !matches!(next, Some(Ok(_)));
        next
    }
}
