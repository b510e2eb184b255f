//! How far is it from here to there, for this piece?

use rookbook::board::{Board, Square, SquareSet};
use rookbook::chess::destinations;

/// The fewest moves in which the piece on `from` can reach `to`, or `None` if it never can.
///
/// The other pieces stand still, and only the last move may be a capture. A piece is
/// no moves from its own square. With no piece on `from`, the answer is `None`.
pub fn fewest_moves(board: &Board, from: Square, to: Square) -> Option<usize> {
    todo!()
}
