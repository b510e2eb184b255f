//! Exercise 15: warn a player of the squares on which the opponent is about to win.

use rookbook::board::SquareSet;
use rookbook::tic_tac_chec::TicTacChec;

/// The squares on which the side that is waiting could win, if it were its turn.
///
/// `Rules::pieces` includes those in hand. Their `prospects` may not be played out of turn,
/// so work out what `squares_of` that side would become, and look for it in `LINES`.
pub fn threats(position: &TicTacChec) -> SquareSet {
    todo!("find the threats in {position:?}")
}
