//! As much of unicode-segmentation as druid and piet call, with each `char` a grapheme of its own.
//!
//! They ask so as to know where a caret may stand. Ours steps by `char` anyway, and the browser
//! shapes the text that is drawn, so an accent still sits on its letter.

use std::convert::Infallible;
use std::vec::IntoIter;

/// Ways to cut up a text.
pub trait UnicodeSegmentation {
    /// Each character.
    fn graphemes(&self, is_extended: bool) -> IntoIter<&str>;

    /// Each character, and where it starts.
    fn grapheme_indices(&self, is_extended: bool) -> IntoIter<(usize, &str)>;

    /// Each word with the space after it, and where it starts.
    fn split_word_bound_indices(&self) -> IntoIter<(usize, &str)>;
}

/// The pieces of a text that is cut after every character that `is_last` picks.
fn cut(text: &str, is_last: fn(char) -> bool) -> IntoIter<(usize, &str)> {
    let pieces = text.split_inclusive(is_last).scan(0, |end, piece| {
        *end += piece.len();
        Some((*end - piece.len(), piece))
    });
    Vec::from_iter(pieces).into_iter()
}

impl UnicodeSegmentation for str {
    fn graphemes(&self, _: bool) -> IntoIter<&str> {
        Vec::from_iter(cut(self, |_| true).map(|(_, piece)| piece)).into_iter()
    }

    fn grapheme_indices(&self, _: bool) -> IntoIter<(usize, &str)> {
        cut(self, |_| true)
    }

    fn split_word_bound_indices(&self) -> IntoIter<(usize, &str)> {
        cut(self, char::is_whitespace)
    }
}

/// Where a character starts or ends, if there is one that way.
type Boundary = Result<Option<usize>, Infallible>;

/// A place in a text.
pub struct GraphemeCursor(usize);

impl GraphemeCursor {
    /// The place at this byte.
    pub fn new(at: usize, _length: usize, _is_extended: bool) -> GraphemeCursor {
        GraphemeCursor(at)
    }

    /// The start of the character before it. druid always gives the whole text.
    pub fn prev_boundary(&mut self, text: &str, _start: usize) -> Boundary {
        Ok((0..self.0).rfind(|&at| text.is_char_boundary(at)))
    }

    /// The end of the character after it.
    pub fn next_boundary(&mut self, text: &str, _start: usize) -> Boundary {
        Ok((self.0 + 1..=text.len()).find(|&at| text.is_char_boundary(at)))
    }
}
