//! Finding the move that two sets of rules disagree about.

use rookbook::board::{Move, Turns};

/// A line of at most `depth` moves, of which both games allow all but the last, and
/// exactly one of them allows the last. There is none if they agree that far.
pub fn disagreement(a: &impl Turns, b: &impl Turns, depth: u8) -> Option<Vec<Move>> {
    todo!("compare the two lists of legal moves, and then look below each move")
}
