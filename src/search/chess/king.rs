//! The king, which hides behind its pawns for as long as the board is full.

use super::geometry::{ahead, beside, distance};
use super::posts::post;
use super::worth::{Worth, worth};
use crate::board::{Color, Piece, Role, Square, SquareSet};
use crate::chess::fast::Bitboards;

/// For its own file and those beside it, by the open ground before the first friendly pawn.
const SHELTER: [Worth; 4] = [worth(8, -14), worth(0, -13), worth(-8, -27), worth(-20, -7)];
/// On the same files, by the open ground before the first enemy pawn.
const STORM: [Worth; 4] = [worth(53, -15), worth(-13, -2), worth(-6, 6), worth(-5, 8)];

/// Where one side's king stands.
pub(super) fn king(boards: &Bitboards, side: Color) -> Worth {
    let king = boards.king(side);
    let mut total = post(Piece::new(side, Role::King), king);
    for square in beside(SquareSet::of(king)) | SquareSet::of(king) {
        let pawns = |owner| boards.pieces(owner, Role::Pawn) & ahead(square, side);
        total += SHELTER[gap(square, pawns(side))] + STORM[gap(square, pawns(!side))];
    }
    total
}

/// How many squares lie between this one and the nearest of these pawns, up to three.
fn gap(square: Square, pawns: SquareSet) -> usize {
    pawns.fold(3, |gap, pawn| gap.min(distance(square, pawn) - 1)) as usize
}
