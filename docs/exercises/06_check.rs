//! A solver for chess problems.

use rookbook::board::{Ending, Move, Outcome, Rules, Turns};
use rookbook::chess::KingSafety;

/// A move with which the side to move forces mate in at most `moves` of its own
/// moves, this one included, whatever the other side replies.
pub fn mate_in(game: &KingSafety, moves: u32) -> Option<Move> {
    todo!()
}
