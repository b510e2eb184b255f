//! Exercise 15: warn a player of the squares on which the opponent is about to win.

use rookbook::board::SquareSet;
use rookbook::tic_tac_chec::TicTacChec;

/// The squares on which the side that is waiting could win, if it were its turn.
pub fn threats(position: &TicTacChec) -> SquareSet {
    todo!("find the threats in {position:?}")
}
