//! Taking one player's games out of a file.

use std::error::Error;
use std::path::Path;

use rookbook::chess::Position;
use rookbook::files::{AtomicFile, Document};
use rookbook::notation::{Format, GameWriter};

/// Writes the games of `from` in which `player` is part of either name to `to`, as PGN,
/// and says how many there were. `to` may be `from`, and is whole whatever goes wrong.
///
/// `Document::open` reads a file, and each of its `games()` has `tags()`; the names are
/// under `White` and `Black`. `AtomicFile::create` gives something to write to, and
/// `GameWriter::new` takes that and a `Format`. Give it each game with `add::<Position>`,
/// and `finish` it before you `commit`.
pub fn extract(from: &Path, player: &str, to: &Path) -> Result<usize, Box<dyn Error>> {
    todo!()
}
