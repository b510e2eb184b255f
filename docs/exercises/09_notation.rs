//! A move in words, fit to be read aloud.

use rookbook::board::{Move, MoveKind, Rules};
use rookbook::chess::{Position, Wing};
use rookbook::notation::Notation;

/// A legal move in words: `knight g1 to f3`, `pawn e5 takes d6 en passant`,
/// `pawn b7 to b8 and becomes a queen, check`, `castles kingside, checkmate`.
///
/// A `Role`, a `Place` and a `Square` each print as these words with `{}`.
/// `mv.is_capture(board)` chooses between `to` and `takes`. `Wing::of(rook)` is
/// `Wing::Kingside` or `Wing::Queenside`, which you must put into words yourself.
pub fn spoken(position: &Position, mv: Move) -> String {
    todo!("match on mv.kind; write_move knows about check")
}
