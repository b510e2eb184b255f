//! En passant: a pawn that runs past another may be taken as if it had walked.

use super::Setup;
use super::movement::{forward, own_rank, pawn_diagonals};
use crate::board::{Color, Move, MoveKind, Piece, Role, Square};

/// The square that a pawn skips in going from `from` to `to`, if that is a double step.
pub(super) fn skipped(from: Square, to: Square, color: Color) -> Option<Square> {
    let middle = from.step(forward(color))?;
    (middle.step(forward(color)) == Some(to)).then_some(middle)
}

/// The en passant capture that the pawn on `from` may try.
pub(super) fn capture(setup: &Setup, from: Square, color: Color) -> Option<Move> {
    let to = setup.en_passant?;
    (color == setup.turn && pawn_diagonals(from, color).contains(to)).then_some(Move {
        from: from.into(),
        to,
        kind: MoveKind::EnPassant,
    })
}

/// Where the captured pawn stands: beside the capturer, not where the capturer lands.
pub(super) fn victim(from: Square, to: Square) -> Square {
    Square::new(to.file(), from.rank())
}

/// Whether the last move can have been a double step over `square`.
pub(super) fn is_plausible(setup: &Setup, square: Square) -> bool {
    let (board, mover) = (&setup.board, !setup.turn);
    let beside = |color: Color| square.step(forward(color)).and_then(|at| board[at]);
    own_rank(mover, square.rank()).index() == 2
        && board[square].is_none()
        && beside(!mover).is_none()
        && beside(mover) == Some(Piece::new(mover, Role::Pawn))
}
