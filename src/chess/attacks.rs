//! Which squares a piece threatens, which is not the same as where it may go.

use super::PieceMoves;
use super::movement::{bishop_reach, king_reach, knight_reach, pawn_diagonals, rook_reach};
use crate::board::{Attacks, Board, Color, Piece, Role, Rules, Square, SquareSet};

/// The squares on which `piece`, standing on `from`, could capture an enemy.
///
/// They need not hold an enemy now. They may be empty, or hold a friend, whom
/// the piece then defends.
pub fn attacks(board: &Board, from: Square, piece: Piece) -> SquareSet {
    match piece.role {
        Role::Rook => rook_reach(board, from),
        Role::Bishop => bishop_reach(board, from),
        Role::Queen => rook_reach(board, from) | bishop_reach(board, from),
        Role::Knight => knight_reach(from),
        Role::King => king_reach(from),
        Role::Pawn => pawn_diagonals(from, piece.color),
    }
}

/// The squares that any of this side's pieces attack.
pub fn attacked_by(board: &Board, side: Color) -> SquareSet {
    board
        .pieces()
        .filter(|(_, piece)| piece.color == side)
        .map(|(from, piece)| attacks(board, from, piece))
        .fold(SquareSet::EMPTY, |all, more| all | more)
}

impl Attacks for PieceMoves {
    fn attacked_by(&self, side: Color) -> SquareSet {
        attacked_by(self.board(), side)
    }
}
