//! Checks and pins, found once for a position and not once for each move.

use super::Bitboards;
use super::tables::{
    between, bishop_attacks, diagonal_rays, king_attacks, knight_attacks, pawn_attacks,
    pawn_captures, rook_attacks, straight_rays,
};
use crate::board::{Color, Role, Square, SquareSet};

/// How the safety of their king limits the other pieces of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Masks {
    /// Where a piece may land: anywhere, if there is no check. In check, on the checker
    /// or in its way; in double check, nowhere.
    pub check: SquareSet,
    /// The ranks and files along which a piece is pinned, from the king up to and
    /// including the pinner.
    pub straight_pins: SquareSet,
    /// The same for diagonals.
    pub diagonal_pins: SquareSet,
}

impl Masks {
    /// No check and no pin.
    pub(crate) const NONE: Masks = Masks {
        check: SquareSet::ALL,
        straight_pins: SquareSet::EMPTY,
        diagonal_pins: SquareSet::EMPTY,
    };
}

impl Bitboards {
    /// The checks and pins against the king of `us`.
    #[inline(always)]
    pub(super) fn masks(&self, us: Color) -> Masks {
        let king = self.king(us);
        let jumpers = (knight_attacks(king) & self.pieces(!us, Role::Knight))
            | (pawn_attacks(king, us) & self.pieces(!us, Role::Pawn));
        let mut check = SquareSet::ALL;
        for checker in jumpers {
            check = check & SquareSet::of(checker);
        }
        let straight = straight_rays(king) & self.straight_sliders(!us);
        let diagonal = diagonal_rays(king) & self.diagonal_sliders(!us);
        let straight_pins = self.pins(us, king, straight, &mut check);
        let diagonal_pins = self.pins(us, king, diagonal, &mut check);
        Masks {
            check,
            straight_pins,
            diagonal_pins,
        }
    }

    /// Follows the line from the king to each enemy slider that is aimed at it. An open
    /// line is a check, and narrows `check`. The lines with one friend on them are returned.
    #[inline(always)]
    fn pins(&self, us: Color, king: Square, aimed: SquareSet, check: &mut SquareSet) -> SquareSet {
        let mut pins = SquareSet::EMPTY;
        for slider in aimed {
            let path = between(king, slider);
            let blockers = path & self.occupied();
            if blockers.is_empty() {
                *check = *check & (path | SquareSet::of(slider));
            } else if !blockers.has_several() && blockers.meets(self.side(us)) {
                pins |= path | SquareSet::of(slider);
            }
        }
        pins
    }

    /// Those of these squares that the opponent of `us` does not attack. The king is
    /// lifted off the board first, since it cannot hide in its own shadow.
    #[inline(always)]
    pub(super) fn unattacked(&self, us: Color, mut squares: SquareSet) -> SquareSet {
        if squares.is_empty() {
            return squares;
        }
        let occupied = self.occupied() - self.pieces(us, Role::King);
        for step in pawn_captures(!us) {
            squares -= self.pieces(!us, Role::Pawn).shifted(step);
        }
        squares -= king_attacks(self.king(!us));
        for knight in self.pieces(!us, Role::Knight) {
            squares -= knight_attacks(knight);
        }
        for slider in self.diagonal_sliders(!us) {
            if diagonal_rays(slider).meets(squares) {
                squares -= bishop_attacks(slider, occupied);
            }
        }
        for slider in self.straight_sliders(!us) {
            if straight_rays(slider).meets(squares) {
                squares -= rook_attacks(slider, occupied);
            }
        }
        squares
    }
}
