//! The other kind of pin: a piece that stands between its own slider and the enemy king.

use rookbook::board::SquareSet;
use rookbook::chess::FastPosition;

/// The pieces of the side to move that would uncover a check, if they were lifted off the board.
///
/// `rookbook::chess::attacks_among(piece, from, occupied)` is what a piece would attack
/// with those squares occupied. The position has `squares_of(piece)` and
/// `squares_held_by(side)`, and `turn()` once `rookbook::board::Turns` is imported.
pub fn discoverers(position: &FastPosition) -> SquareSet {
    todo!()
}
