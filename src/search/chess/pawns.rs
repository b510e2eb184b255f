//! Pawns: strong side by side, weak alone, and dangerous when nothing can stop them.

use super::geometry::{advance, ahead, beside, distance, file_of, inwardness, pawn_cover, pushed};
use super::worth::{Worth, material, worth};
use crate::board::{Color, Role, Square, SquareSet};
use crate::chess::fast::Bitboards;

/// No pawn on a neighbouring file can ever defend it.
const ISOLATED: Worth = worth(-10, -12);
/// It is stuck behind one of its own.
const DOUBLED: Worth = worth(-10, -20);
/// Another pawn defends it or stands beside it, which counts for more as they advance.
const CONNECTED: Worth = worth(3, 3);
/// For each of its first two steps on the d or e file; a third as much on c or f.
const CENTRAL: Worth = worth(3, 0);

/// All of one side's pawns.
pub(super) fn pawns(boards: &Bitboards, side: Color) -> Worth {
    let (ours, theirs) = (
        boards.pieces(side, Role::Pawn),
        boards.pieces(!side, Role::Pawn),
    );
    let connected = pawn_cover(boards, side) | beside(ours);
    let mut total = Worth::default();
    for pawn in ours {
        let (path, steps) = (ahead(pawn, side), advance(pawn, side) - 1);
        total += material(Role::Pawn);
        total += CENTRAL * ([0, 0, 1, 3][inwardness(pawn) as usize] * steps.min(2));
        total += CONNECTED * (i32::from(connected.contains(pawn)) * (1 + steps));
        total += ISOLATED * (!ours.meets(beside(file_of(pawn)))).into();
        if ours.meets(path) {
            total += DOUBLED;
        } else if !theirs.meets(path | beside(path)) {
            total += passed(boards, pawn, side);
        }
    }
    total
}

/// A pawn that no enemy pawn can stop. Each step counts for more than the last, and late
/// in the game so does having the nearer king.
fn passed(boards: &Bitboards, pawn: Square, side: Color) -> Worth {
    let steps = advance(pawn, side) - 1;
    let next = pushed(SquareSet::of(pawn), side);
    let walk = |side| distance(boards.king(side), next.first().unwrap_or(pawn));
    let is_blocked = boards.occupied().meets(next);
    let run = if is_blocked { worth(2, 3) } else { worth(3, 6) };
    worth(0, 10)
        + run * (steps * steps)
        + worth(0, 2) * (steps * (2 * walk(!side) - walk(side) - 3))
}
