//! Taking one player's games out of a file.

use std::error::Error;
use std::path::Path;

use rookbook::chess::Position;
use rookbook::files::{AtomicFile, Document};
use rookbook::notation::{Format, GameWriter};

/// Writes the games of `from` in which `player` is part of either name to `to`, as PGN,
/// and says how many there were. `to` may be `from`, and is whole whatever goes wrong.
pub fn extract(from: &Path, player: &str, to: &Path) -> Result<usize, Box<dyn Error>> {
    todo!()
}
