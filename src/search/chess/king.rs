//! The king, which hides while the board is full and comes out when it is empty.

use super::geometry::{advance, ahead, beside, centrality, distance, inwardness};
use super::worth::{Worth, worth};
use crate::board::{Color, Role, Square, SquareSet};
use crate::chess::fast::Bitboards;

/// For each rank that it has left home by.
const EXPOSED: Worth = worth(-25, 0);
/// For each step towards the middle of the board.
const ACTIVE: Worth = worth(0, 9);
/// By distance from the side edge: castling is the way from the last to the second.
const TUCKED_AWAY: [i32; 4] = [35, 45, 5, -5];
/// For each rank of open ground, up to three, on its own file and those beside it.
const DRAUGHTY: Worth = worth(-11, 0);

/// Where one side's king stands.
pub(super) fn king(boards: &Bitboards, side: Color) -> Worth {
    let king = boards.king(side);
    let files = beside(SquareSet::of(king)) | SquareSet::of(king);
    let gaps: i32 = files.map(|square| gap(boards, square, side)).sum();
    worth(TUCKED_AWAY[inwardness(king) as usize], 0)
        + EXPOSED * advance(king, side).min(4)
        + ACTIVE * centrality(king)
        + DRAUGHTY * gaps
}

/// How many squares lie between this one and the friendly pawn in front of it.
fn gap(boards: &Bitboards, square: Square, side: Color) -> i32 {
    let shield = boards.pieces(side, Role::Pawn) & ahead(square, side);
    shield.fold(3, |gap, pawn| gap.min(distance(square, pawn) - 1))
}
