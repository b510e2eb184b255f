//! A window of text that slides along a stream of any length.

use std::io::Read;
use std::sync::Arc;

use super::encoding::Encoding;
use super::error::printable;
use super::{FileError, sniff};

/// How many bytes are read at a time, at least.
const CHUNK: usize = 64 * 1024;

/// The part of a stream that has been read and not yet used. Its lines end in `\n`,
/// whatever they ended in before.
pub(in crate::notation) struct Text<I> {
    input: I,
    pub(super) name: Arc<str>,
    encoding: Encoding,
    /// Bytes that wait for the rest of their line.
    undecoded: Vec<u8>,
    after_return: bool,
    decoded: String,
    used: usize,
    /// The line on which the unused text begins.
    pub(super) line: usize,
    pub(super) bytes_read: u64,
    is_complete: bool,
}

impl<I: Read> Text<I> {
    /// Reads up to the first thing that is not white space.
    pub(super) fn open(input: I, name: &str) -> Result<Text<I>, FileError> {
        let mut text = Text {
            input,
            name: name.into(),
            encoding: Encoding::Bytes,
            undecoded: Vec::new(),
            after_return: false,
            decoded: String::new(),
            used: 0,
            line: 1,
            bytes_read: 0,
            is_complete: false,
        };
        text.fetch()?;
        text.refuse(sniff::by_signature(&text.undecoded))?;
        text.encoding = Encoding::of(&text.undecoded);
        text.decode();
        text.skip_space()?;
        text.read_more()?;
        text.refuse(sniff::by_text(text.rest()))?;
        Ok(text)
    }

    /// Fails if the stream is known to be of this other kind.
    pub(super) fn refuse(&self, kind: Option<&str>) -> Result<(), FileError> {
        kind.map_or(Ok(()), |kind| {
            Err(FileError::Unsuitable {
                file: self.name.to_string(),
                cause: format!("it is {kind}."),
            })
        })
    }

    pub(in crate::notation) fn rest(&self) -> &str {
        &self.decoded[self.used..]
    }

    /// Whether the stream has no more to give.
    pub(in crate::notation) fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub(in crate::notation) fn advance(&mut self, length: usize) {
        self.line += line_breaks(&self.rest()[..length]);
        self.used += length;
    }

    /// Passes over white space, and shows what comes next.
    pub(in crate::notation) fn skip_space(&mut self) -> Result<Option<char>, FileError> {
        loop {
            let rest = self
                .rest()
                .trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            let next = rest.chars().next();
            self.advance(self.rest().len() - rest.len());
            if next.is_some() || self.is_complete {
                return Ok(next);
            }
            self.read_more()?;
        }
    }

    /// Forgets what was used, and about doubles what was not. A long game is thus
    /// looked through a few times, and not once for each chunk.
    pub(in crate::notation) fn read_more(&mut self) -> Result<(), FileError> {
        if !self.is_complete {
            self.decoded.drain(..std::mem::take(&mut self.used));
            self.fetch()?;
            self.decode();
        }
        Ok(())
    }

    fn fetch(&mut self) -> Result<(), FileError> {
        let wanted = self.decoded.len().max(CHUNK) as u64;
        let read = self
            .input
            .by_ref()
            .take(wanted)
            .read_to_end(&mut self.undecoded);
        let count = read.map_err(|error| FileError::Read(self.name.to_string(), error))? as u64;
        self.bytes_read += count;
        self.is_complete = count < wanted;
        Ok(())
    }

    fn decode(&mut self) {
        let length = if self.is_complete {
            self.undecoded.len()
        } else {
            self.encoding.whole_part(&self.undecoded)
        };
        let text = self.encoding.decode(&self.undecoded[..length]);
        let mut start = 0;
        let ends = memchr::memchr_iter(b'\r', text.as_bytes()).chain([text.len()]);
        for (index, end) in ends.enumerate() {
            let piece = &text[std::mem::replace(&mut start, end + 1)..end];
            if index > 0 {
                self.decoded.push('\n');
                self.after_return = true;
            }
            if !piece.is_empty() {
                let is_counted = std::mem::take(&mut self.after_return) && piece.starts_with('\n');
                self.decoded.push_str(&piece[usize::from(is_counted)..]);
            }
        }
        self.undecoded.drain(..length);
    }

    /// An error at the start of the unused text.
    pub(in crate::notation) fn error(&self, cause: impl AsRef<str>) -> FileError {
        FileError::Broken {
            file: self.name.to_string(),
            line: self.line,
            cause: printable(cause.as_ref()),
        }
    }
}

pub(super) fn line_breaks(text: &str) -> usize {
    // Summed as bytes, the breaks are counted many at a time.
    let in_chunk = |chunk: &[u8]| {
        chunk
            .iter()
            .map(|&byte| u8::from(byte == b'\n'))
            .sum::<u8>()
    };
    text.as_bytes()
        .chunks(128)
        .map(in_chunk)
        .map(usize::from)
        .sum()
}
