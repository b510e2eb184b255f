//! A solver for chess problems.

use rookbook::board::{Ending, Move, Outcome, Rules, Turns};
use rookbook::chess::KingSafety;

/// A move with which the side to move forces mate in at most `moves` of its own
/// moves, this one included, whatever the other side replies.
pub fn mate_in(game: &KingSafety, moves: u32) -> Option<Move> {
    let moves_after = moves.checked_sub(1)?;
    let mut candidates = game.legal_moves().into_iter();
    candidates.find(|&mv| is_lost(&after(game, mv), moves_after))
}

/// Whether the side to move is mated, or will be within `moves` of its opponent's.
fn is_lost(game: &KingSafety, moves: u32) -> bool {
    match game.outcome() {
        Some(outcome) => matches!(outcome, Outcome::Win(..)),
        None => {
            let mut replies = game.legal_moves().into_iter();
            replies.all(|reply| mate_in(&after(game, reply), moves).is_some())
        }
    }
}

fn after(game: &KingSafety, mv: Move) -> KingSafety {
    let mut copy = game.clone();
    copy.play(mv);
    copy
}
