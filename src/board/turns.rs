//! Games in which the sides alternate.

use super::{Color, Move, Place, Rules};

/// Rules under which only one side may move at a time.
pub trait Turns: Rules {
    /// The side to move.
    fn turn(&self) -> Color;

    /// Whether the piece at `place` belongs to the side to move.
    fn is_on_turn(&self, place: Place) -> bool {
        self.piece_at(place)
            .is_some_and(|piece| piece.color == self.turn())
    }

    /// Every move that may be played now.
    fn legal_moves(&self) -> Vec<Move> {
        self.pieces()
            .flat_map(|(place, _)| self.moves_from(place))
            .collect()
    }

    /// The same count as [`perft`](super::perft()), by a quicker way if these rules have one.
    fn perft(&self, depth: u8) -> u64 {
        super::perft(self, depth)
    }
}
