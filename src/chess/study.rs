//! How a game without kings ends.

use super::TakeTurns;
use crate::board::{Color, Draw, Ending, Laws, Outcome, Turns};

/// A new game without kings is the study of the four rooks.
impl Default for TakeTurns {
    fn default() -> TakeTurns {
        let board = "8/8/2R5/8/2R2r2/8/8/2r5".parse();
        TakeTurns::new(board.expect("the study is well formed"), Color::White)
    }
}

/// With no king to mate, play goes on until the side to move has no move.
impl Ending for TakeTurns {
    fn outcome(&self) -> Option<Outcome> {
        let is_stuck = self.legal_moves().is_empty();
        is_stuck.then_some(Outcome::Draw(Draw::NoLegalTurn))
    }
}

/// A study may be shuffled about for as long as anyone likes.
impl Laws for TakeTurns {
    fn repeats(&self, other: &TakeTurns) -> bool {
        self == other
    }

    fn forced_draw(&self, _occurrences: usize) -> Option<Draw> {
        None
    }

    fn claimable_draw(&self, _occurrences: usize) -> Option<Draw> {
        None
    }
}
