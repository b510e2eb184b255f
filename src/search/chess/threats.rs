//! What one side is about to do to the other: win a piece, or get at the king.

use super::geometry::{beside, count, pawn_cover, pushed};
use super::worth::{Worth, worth};
use crate::board::{Color, Piece, Role, SquareSet};
use crate::chess::fast::Bitboards;
use crate::chess::fast::tables::{attacks, king_attacks};

/// A piece that a cheaper one attacks must spend a move on getting away.
const HARRIED: Worth = worth(47, 10);
/// Something that is attacked, and not defended.
const LOOSE: Worth = worth(13, 45);
/// A knight or bishop that another attacks, or that a pawn could safely step up to attack.
const CHALLENGED: Worth = worth(16, 6);
/// A piece of each kind could give check, and not be taken.
const CHECKS: [(Role, Worth); 4] = [
    (Role::Knight, worth(65, 6)),
    (Role::Bishop, worth(4, 60)),
    (Role::Rook, worth(37, 39)),
    (Role::Queen, worth(26, 52)),
];
/// For each sixteen of the square of the pressure on a king.
const SIEGE: Worth = worth(4, 21);
/// For each square beside a king that is attacked, and that only the king defends.
const BREACH: Worth = worth(5, -3);

/// The squares that one side attacks.
pub(super) struct Cover {
    by_role: [SquareSet; 6],
    pub(super) all: SquareSet,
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
    let minors = boards.role(Role::Knight) | boards.role(Role::Bishop);
    let steps = pushed(boards.pieces(side, Role::Pawn), side) - boards.occupied();
    let challenged = ((ours.by(Role::Knight) | ours.by(Role::Bishop)) & minors)
        | (beside(pushed(steps - theirs.by(Role::Pawn), side)) - boards.role(Role::Pawn));
    CHALLENGED * count(prey & challenged)
        + HARRIED * count(prey & harried)
        + LOOSE * count(prey & (ours.all - theirs.all))
        + siege(boards, side, ours, theirs)
}

/// One piece near the enemy king is a nuisance, and three are a mating attack: so the
/// danger is squared. Without a queen, little usually comes of it.
fn siege(boards: &Bitboards, side: Color, ours: &Cover, theirs: &Cover) -> Worth {
    let (king, safe) = (boards.king(!side), !(theirs.all | boards.side(side)));
    let guarded = theirs
        .by_role
        .iter()
        .fold(SquareSet::EMPTY, |all, &set| all | set);
    let mut danger = SIEGE * ours.pressure.min(22).pow(2) / 16
        + BREACH * count(king_attacks(king) & (ours.all - guarded));
    for (role, check) in CHECKS {
        let checks = attacks(Piece::new(side, role), king, boards.occupied());
        danger += check * ours.by(role).meets(checks & safe).into();
    }
    let has_queen = !boards.pieces(side, Role::Queen).is_empty();
    if has_queen { danger } else { danger / 3 }
}
