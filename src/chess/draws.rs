//! The draws of chess that do not depend on having a move.

use super::{Position, Setup};
use crate::board::{Board, Draw, Laws, Role};

/// The laws count a move by each side as one move; the clock counts them apart.
const FIFTY_MOVES: u32 = 100;
const SEVENTY_FIVE_MOVES: u32 = 150;

impl Laws for Position {
    /// The same pieces on the same squares, the same side to move, and the same
    /// rights. The counters play no part.
    fn repeats(&self, other: &Position) -> bool {
        let (a, b) = (self.setup(), other.setup());
        a.turn == b.turn
            && a.castling == b.castling
            && a.en_passant == b.en_passant
            && a.board == b.board
    }

    fn forced_draw(&self, occurrences: usize) -> Option<Draw> {
        forced_draw(self.setup(), occurrences)
    }

    fn claimable_draw(&self, occurrences: usize) -> Option<Draw> {
        claimable_draw(self.setup(), occurrences)
    }
}

/// The draws that end the game whether or not anyone asks.
pub(super) fn forced_draw(setup: &Setup, occurrences: usize) -> Option<Draw> {
    if is_insufficient(&setup.board) {
        Some(Draw::InsufficientMaterial)
    } else if occurrences >= 5 {
        Some(Draw::FivefoldRepetition)
    } else if setup.halfmove_clock >= SEVENTY_FIVE_MOVES {
        Some(Draw::SeventyFiveMoves)
    } else {
        None
    }
}

/// The draws that a player may have for the asking.
pub(super) fn claimable_draw(setup: &Setup, occurrences: usize) -> Option<Draw> {
    if occurrences >= 3 {
        Some(Draw::ThreefoldRepetition)
    } else if setup.halfmove_clock >= FIFTY_MOVES {
        Some(Draw::FiftyMoves)
    } else {
        None
    }
}

/// Whether no mate is possible with these pieces, however badly either side plays.
/// Besides the kings, that is one knight, or only bishops on squares of one colour.
fn is_insufficient(board: &Board) -> bool {
    let others: Vec<(Role, bool)> = board
        .pieces()
        .filter(|(_, piece)| piece.role != Role::King)
        .map(|(square, piece)| (piece.role, square.is_dark()))
        .collect();
    match others[..] {
        [] | [(Role::Knight, _)] => true,
        [(_, shade), ..] => others.iter().all(|&other| other == (Role::Bishop, shade)),
    }
}
