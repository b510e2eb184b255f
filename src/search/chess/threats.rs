//! What one side is about to do to the other: win a piece, or get at the king.

use super::geometry::{beside, count, pawn_cover, pushed};
use super::worth::{Worth, worth};
use crate::board::{Color, Piece, Role, SquareSet};
use crate::chess::fast::Bitboards;
use crate::chess::fast::tables::{attacks, king_attacks};

/// A piece that a cheaper one attacks must spend a move on getting away.
const HARRIED: Worth = worth(45, 35);
/// Something that is attacked, and not defended.
const LOOSE: Worth = worth(15, 20);
/// How much it adds to the danger that a piece of each kind could give check, and not be taken.
const CHECKS: [(Role, i32); 4] = [
    (Role::Knight, 4),
    (Role::Bishop, 2),
    (Role::Rook, 4),
    (Role::Queen, 3),
];

/// The squares that one side attacks.
pub(super) struct Cover {
    by_role: [SquareSet; 6],
    all: SquareSet,
    /// The squares around the enemy king, and the three beyond those in front of it.
    target: SquareSet,
    /// One for each piece that bears on the target, and one for each square that it hits.
    pressure: i32,
}

impl Cover {
    /// What this side's king and pawns attack. Its pieces are yet to be added.
    pub(super) fn new(boards: &Bitboards, side: Color) -> Cover {
        let (mut by_role, quarry) = ([SquareSet::EMPTY; 6], boards.king(!side));
        by_role[Role::Pawn as usize] = pawn_cover(boards, side);
        let front = pushed(SquareSet::of(quarry), !side);
        Cover {
            by_role,
            all: pawn_cover(boards, side) | king_attacks(boards.king(side)),
            target: king_attacks(quarry) | pushed(front | beside(front), !side),
            pressure: 0,
        }
    }

    pub(super) fn add(&mut self, role: Role, reach: SquareSet) {
        self.by_role[role as usize] |= reach;
        self.all |= reach;
        if reach.meets(self.target) {
            self.pressure += 1 + count(reach & self.target);
        }
    }

    fn by(&self, role: Role) -> SquareSet {
        self.by_role[role as usize]
    }
}

/// The threats that `side` makes with `ours`, against a defence of `theirs`.
pub(super) fn threats(boards: &Bitboards, side: Color, ours: &Cover, theirs: &Cover) -> Worth {
    let prey = boards.side(!side) - boards.role(Role::King);
    let harried = (ours.by(Role::Pawn) - boards.role(Role::Pawn))
        | (ours.by(Role::Knight) | ours.by(Role::Bishop)) & boards.straight_sliders(!side)
        | ours.by(Role::Rook) & boards.role(Role::Queen);
    HARRIED * count(prey & harried)
        + LOOSE * count(prey & (ours.all - theirs.all))
        + siege(boards, side, ours, theirs)
}

/// One piece near the enemy king is a nuisance, and three are a mating attack: so the
/// danger is squared. Without a queen, little usually comes of it.
fn siege(boards: &Bitboards, side: Color, ours: &Cover, theirs: &Cover) -> Worth {
    let (king, safe) = (boards.king(!side), !(theirs.all | boards.side(side)));
    let mut danger = ours.pressure;
    for (role, weight) in CHECKS {
        let checks = attacks(Piece::new(side, role), king, boards.occupied());
        danger += weight * i32::from(ours.by(role).meets(checks & safe));
    }
    let has_queen = !boards.pieces(side, Role::Queen).is_empty();
    let early = danger.min(22).pow(2) / if has_queen { 1 } else { 3 };
    worth(early, danger)
}
