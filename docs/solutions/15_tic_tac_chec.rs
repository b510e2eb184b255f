//! Exercise 15: warn a player of the squares on which the opponent is about to win.

use rookbook::board::{Move, Rules, SquareSet, Turns};
use rookbook::tic_tac_chec::{LINES, TicTacChec};

/// The squares on which the side that is waiting could win, if it were its turn.
pub fn threats(position: &TicTacChec) -> SquareSet {
    let side = !position.turn();
    let own = position.squares_of(side);
    // A move out of turn may not be played, so we work out only where the pieces would be.
    let wins = |mv: &Move| {
        let left = mv.from.square().map_or(SquareSet::EMPTY, SquareSet::of);
        LINES.contains(&((own - left) | SquareSet::of(mv.to)))
    };
    let pieces = position.pieces().filter(|(_, piece)| piece.color == side);
    let moves = pieces.flat_map(|(place, _)| position.prospects(place));
    moves.filter(wins).map(|mv| mv.to).collect()
}
