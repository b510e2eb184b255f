//! The other kind of pin: a piece that stands between its own slider and the enemy king.

use rookbook::board::SquareSet;
use rookbook::chess::FastPosition;

/// The pieces of the side to move that would uncover a check, if they were lifted off the board.
pub fn discoverers(position: &FastPosition) -> SquareSet {
    todo!()
}
