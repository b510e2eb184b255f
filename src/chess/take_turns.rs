//! The game in which the sides alternate.

use super::PieceMoves;
use crate::board::{Attacks, Board, Color, Move, Place, Rules, SquareSet, Turns};

/// Pieces move by their own rules, and the sides take turns. There is no check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TakeTurns {
    pieces: PieceMoves,
    turn: Color,
}

impl TakeTurns {
    /// Starts from this board, with this side to move.
    pub fn new(board: Board, turn: Color) -> TakeTurns {
        TakeTurns {
            pieces: PieceMoves::new(board),
            turn,
        }
    }
}

impl Rules for TakeTurns {
    fn board(&self) -> &Board {
        self.pieces.board()
    }

    fn moves_from(&self, from: Place) -> Vec<Move> {
        if self.is_on_turn(from) {
            self.prospects(from)
        } else {
            Vec::new()
        }
    }

    fn play(&mut self, mv: Move) {
        self.pieces.play(mv);
        self.turn = !self.turn;
    }

    fn prospects(&self, from: Place) -> Vec<Move> {
        self.pieces.moves_from(from)
    }
}

impl Turns for TakeTurns {
    fn turn(&self) -> Color {
        self.turn
    }
}

impl Attacks for TakeTurns {
    fn attacked_by(&self, side: Color) -> SquareSet {
        self.pieces.attacked_by(side)
    }
}
