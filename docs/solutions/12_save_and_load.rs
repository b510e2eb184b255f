//! Taking one player's games out of a file.

use std::error::Error;
use std::path::Path;

use rookbook::chess::Position;
use rookbook::files::{AtomicFile, Document};
use rookbook::notation::{Format, GameWriter};

/// Writes the games of `from` in which `player` is part of either name to `to`, as PGN,
/// and says how many there were. `to` may be `from`, and is whole whatever goes wrong.
pub fn extract(from: &Path, player: &str, to: &Path) -> Result<usize, Box<dyn Error>> {
    let document = Document::open(from)?;
    let is_theirs = |(name, value): &(String, String)| {
        (name == "White" || name == "Black") && value.contains(player)
    };
    let mut file = AtomicFile::create(to)?;
    let mut writer = GameWriter::new(&mut file, Format::Pgn)?;
    let mut count = 0;
    for game in document.games() {
        if game.tags().iter().any(is_theirs) {
            writer.add::<Position>(game)?;
            count += 1;
        }
    }
    writer.finish()?;
    file.commit()?;
    Ok(count)
}
