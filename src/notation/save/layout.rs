//! JSON laid out for people: a line for each tag, move and variation.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// One game, indented to stand in a save's list of games.
pub(super) fn to_text(game: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    let written = game.serialize(&mut Serializer::with_formatter(
        &mut bytes,
        Layout::default(),
    ));
    written.expect("a game is only text, numbers and lists");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// What lies deeper than the game's own lists stays on one line.
const DEEPEST_BROKEN: usize = 2;

#[derive(Default)]
struct Layout {
    depth: usize,
    is_empty: bool,
}

impl Layout {
    fn open<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        (self.depth, self.is_empty) = (self.depth + 1, true);
        out.write_all(bracket)
    }

    fn item<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.is_empty = false;
        match (first, self.depth <= DEEPEST_BROKEN) {
            (true, true) => self.new_line(out),
            (false, true) => out.write_all(b",").and_then(|()| self.new_line(out)),
            (true, false) => Ok(()),
            (false, false) => out.write_all(b", "),
        }
    }

    fn close<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        self.depth -= 1;
        if !std::mem::take(&mut self.is_empty) && self.depth < DEEPEST_BROKEN {
            self.new_line(out)?;
        }
        out.write_all(bracket)
    }

    fn new_line<W: Write + ?Sized>(&self, out: &mut W) -> io::Result<()> {
        write!(out, "\n    {}", "  ".repeat(self.depth))
    }
}

impl Formatter for Layout {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.item(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"}")
    }
}
