//! How far is it from here to there, for this piece?

use rookbook::board::{Board, Square, SquareSet};
use rookbook::chess::destinations;

/// The fewest moves in which the piece on `from` can reach `to`, or `None` if it never can.
///
/// The other pieces stand still, and only the last move may be a capture.
pub fn fewest_moves(board: &Board, from: Square, to: Square) -> Option<usize> {
    // With no piece there is no journey.
    board[from]?;
    let onward = |square: Square| {
        let mut board = *board;
        board.shift(from, square);
        destinations(&board, square)
    };
    let mut seen = SquareSet::of(from);
    let mut newest = seen;
    let mut moves = 0;
    while !newest.contains(to) {
        let stops = newest.filter(|&at| at == from || board[at].is_none());
        newest = stops.flat_map(onward).collect::<SquareSet>() - seen;
        if newest.is_empty() {
            return None;
        }
        seen |= newest;
        moves += 1;
    }
    Some(moves)
}
