//! The game in which pieces move as they should, and that is all.

use super::movement::destinations;
use crate::board::{Board, Move, Place, Rules};

/// Each piece moves by its own rule. There are no turns, and no check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceMoves {
    board: Board,
}

impl PieceMoves {
    /// Starts from this board.
    pub fn new(board: Board) -> PieceMoves {
        PieceMoves { board }
    }
}

impl Rules for PieceMoves {
    fn board(&self) -> &Board {
        &self.board
    }

    fn moves_from(&self, from: Place) -> Vec<Move> {
        let Place::Square(from) = from else {
            return Vec::new();
        };
        destinations(&self.board, from)
            .map(|to| Move::plain(from, to))
            .collect()
    }

    fn play(&mut self, mv: Move) {
        if let Place::Square(from) = mv.from {
            self.board.shift(from, mv.to);
        }
    }
}
