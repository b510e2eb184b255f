//! Pawns: strong side by side, weak alone, and dangerous when nothing can stop them.

use super::geometry::{advance, ahead, beside, distance, file_of, pawn_cover, pushed};
use super::posts::post;
use super::threats::Cover;
use super::worth::{Worth, material, worth};
use crate::board::{Color, Piece, Role, Square, SquareSet};
use crate::chess::fast::Bitboards;

/// No pawn on a neighbouring file can ever defend it.
const ISOLATED: Worth = worth(-7, -10);
/// It is stuck behind one of its own.
const DOUBLED: Worth = worth(-7, -21);
/// Another pawn defends it or stands beside it, by how many steps it has taken.
#[rustfmt::skip]
const CONNECTED: [Worth; 6] =
    [worth(5, -4), worth(14, 5), worth(14, 14), worth(10, 21), worth(2, 47), worth(20, 83)];
/// No enemy pawn can stop it, by how many steps it has taken.
#[rustfmt::skip]
const PASSED: [Worth; 6] =
    [worth(12, -1), worth(-18, 31), worth(-32, 59), worth(-16, 104), worth(28, 136), worth(72, 170)];
/// For the square of a passed pawn's steps, if it could safely take another.
const RUNNING: Worth = worth(1, 4);
/// For each of its steps, and each move that the enemy king is away from it.
const OUT_OF_REACH: Worth = worth(-4, 12);
/// The same for its own king.
const UNESCORTED: Worth = worth(2, -8);

/// All of one side's pawns, against the squares that the `defence` covers.
pub(super) fn pawns(boards: &Bitboards, side: Color, defence: &Cover) -> Worth {
    let (ours, theirs) = (
        boards.pieces(side, Role::Pawn),
        boards.pieces(!side, Role::Pawn),
    );
    let connected = pawn_cover(boards, side) | beside(ours);
    let mut total = Worth::default();
    for pawn in ours {
        let path = ahead(pawn, side);
        total += material(Role::Pawn) + post(Piece::new(side, Role::Pawn), pawn);
        total += CONNECTED[advance(pawn, side) as usize - 1] * connected.contains(pawn).into();
        total += ISOLATED * (!ours.meets(beside(file_of(pawn)))).into();
        if ours.meets(path) {
            total += DOUBLED;
        } else if !theirs.meets(path | beside(path)) {
            total += passed(boards, pawn, side, defence);
        }
    }
    total
}

/// A pawn that no enemy pawn can stop. Each step counts for more than the last, and late
/// in the game so does having the nearer king.
fn passed(boards: &Bitboards, pawn: Square, side: Color, defence: &Cover) -> Worth {
    let steps = advance(pawn, side) - 1;
    let next = pushed(SquareSet::of(pawn), side);
    let walk = |side| distance(boards.king(side), next.first().unwrap_or(pawn)) - 3;
    let is_free = !(boards.occupied() | defence.all).meets(next);
    PASSED[steps as usize]
        + RUNNING * (steps * steps * i32::from(is_free))
        + OUT_OF_REACH * (steps * walk(!side))
        + UNESCORTED * (steps * walk(side))
}
