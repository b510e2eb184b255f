//! Pawn moves, made for all of a side's pawns at once.

use super::sink::{Arrivals, Sink};
use super::tables::{pawn_attacks, pawn_captures};
use super::{Bitboards, Kind, Masks};
use crate::board::{Color, Promotion, Role, Square, SquareSet, Step};
use crate::chess::en_passant::victim;
use crate::chess::movement::forward;

/// The first and eighth ranks. A pawn that arrives on either is promoted.
const BACK_RANKS: SquareSet = SquareSet::from_bits(0xff00_0000_0000_00ff);
/// Where a pawn of each side stands after one step from home.
const THIRD_RANK: [SquareSet; 2] = [
    SquareSet::from_bits(0xff << 16),
    SquareSet::from_bits(0xff << 40),
];

impl Bitboards {
    /// The pawns' moves to `targets`, and every promotion and capture en passant.
    #[inline(always)]
    pub(super) fn pawn_moves(
        &self,
        us: Color,
        masks: Masks,
        targets: SquareSet,
        sink: &mut impl Sink,
    ) {
        let (pawns, empty) = (self.pieces(us, Role::Pawn), !self.occupied());
        let (ahead, [left, right]) = (forward(us), pawn_captures(us));

        let pushers = pawns - masks.diagonal_pins;
        let one = advance(pushers, ahead, masks.straight_pins) & empty;
        let two = (one & THIRD_RANK[us as usize]).shifted(ahead) & empty & masks.check;

        let (takers, prey) = (pawns - masks.straight_pins, self.side(!us) & masks.check);
        let arrivals = Arrivals {
            one: one & masks.check,
            two,
            left: advance(takers, left, masks.diagonal_pins) & prey,
            right: advance(takers, right, masks.diagonal_pins) & prey,
        };

        sink.pawns(us, arrivals.on(targets - BACK_RANKS), Kind::Plain);
        if (arrivals.one | arrivals.left | arrivals.right).meets(BACK_RANKS) {
            for choice in Promotion::ALL {
                sink.pawns(us, arrivals.on(BACK_RANKS), Kind::Promotion(choice));
            }
        }
        if let Some(to) = self.en_passant {
            for from in self.en_passant_takers(to) {
                sink.piece(Role::Pawn, from, SquareSet::of(to), Kind::EnPassant);
            }
        }
    }

    /// The pawns that may capture en passant on `to`. Two pawns leave their squares at
    /// once, which no mask foresees, so this rare move alone is tried out.
    #[inline]
    pub(super) fn en_passant_takers(&self, to: Square) -> SquareSet {
        let beside = pawn_attacks(to, !self.turn) & self.pieces(self.turn, Role::Pawn);
        let is_safe = |&from: &Square| self.is_safe(from, to, victim(from, to));
        beside.filter(is_safe).collect()
    }
}

/// Where these pawns land after one step. Those on a line of `pins` must stay on one.
#[inline(always)]
fn advance(pawns: SquareSet, step: Step, pins: SquareSet) -> SquareSet {
    (pawns - pins).shifted(step) | ((pawns & pins).shifted(step) & pins)
}
