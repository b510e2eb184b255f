//! A board and a box of pieces, with no rules at all.

use crate::board::{Board, Move, Place, Rules, Square};

/// Any piece may go to any other square, and replaces what stood there.
#[derive(Clone, Debug)]
pub struct AnythingGoes {
    board: Board,
}

impl AnythingGoes {
    /// Starts from this board.
    pub fn new(board: Board) -> AnythingGoes {
        AnythingGoes { board }
    }
}

impl Rules for AnythingGoes {
    fn board(&self) -> &Board {
        &self.board
    }

    fn moves_from(&self, from: Place) -> Vec<Move> {
        if self.piece_at(from).is_none() {
            return Vec::new();
        }
        Square::all()
            .filter(|&to| Place::Square(to) != from)
            .map(|to| Move::plain(from, to))
            .collect()
    }

    fn play(&mut self, mv: Move) {
        if let Place::Square(from) = mv.from {
            self.board.shift(from, mv.to);
        }
    }
}
