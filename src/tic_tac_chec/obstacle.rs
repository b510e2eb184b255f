//! Why a piece cannot go where it was asked to, where that is not as in chess.

use super::movement::forward;
use super::{TicTacChec, reach};
use crate::board::{Piece, Role, Rules, Square};
use crate::chess::Obstacle;

impl TicTacChec {
    /// What keeps the piece on `from` from `to`.
    pub(crate) fn hindrance(&self, from: Square, to: Square) -> Obstacle {
        match self.board()[from] {
            Some(piece) if self.must_place(piece.color) => Obstacle::StillPlacing,
            Some(piece) if piece.role == Role::Pawn => self.pawn_hindrance(piece, from, to),
            _ => Obstacle::on_board(self.board(), from, to),
        }
    }

    fn pawn_hindrance(&self, pawn: Piece, from: Square, to: Square) -> Obstacle {
        let (board, heading) = (self.board(), self.facing(pawn.color));
        let is_diagonal = reach(board, from, pawn, heading).contains(to);
        let ranks_up = to.rank().index() as i8 - from.rank().index() as i8;
        if is_diagonal && board[to].is_none() {
            Obstacle::NothingToCapture(to)
        } else if is_diagonal || from.step(forward(heading)) == Some(to) {
            Obstacle::Blocked(to)
        } else if ranks_up * forward(heading).up < 0 {
            Obstacle::FacingAway
        } else {
            Obstacle::OutOfReach
        }
    }
}
