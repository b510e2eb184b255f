//! Where the generator puts its moves: in a list, or only in a count.

use super::tables::pawn_captures;
use super::{FastMove, Kind};
use crate::board::{Color, Role, Square, SquareSet, Step};
use crate::chess::movement::forward;

/// The squares on which pawns may arrive, by each of their four ways of moving.
#[derive(Clone, Copy)]
pub(super) struct Arrivals {
    pub(super) one: SquareSet,
    pub(super) two: SquareSet,
    pub(super) left: SquareSet,
    pub(super) right: SquareSet,
}

impl Arrivals {
    /// Only those on these squares.
    #[inline(always)]
    pub(super) fn on(self, squares: SquareSet) -> Arrivals {
        Arrivals {
            one: self.one & squares,
            two: self.two & squares,
            left: self.left & squares,
            right: self.right & squares,
        }
    }
}

/// Takes moves a whole set at a time. Any of the sets may be empty.
pub(super) trait Sink {
    /// One piece may go to each of these squares.
    fn piece(&mut self, role: Role, from: Square, targets: SquareSet, kind: Kind);

    /// The pawns of `side` may make these moves, which are all of one kind.
    fn pawns(&mut self, side: Color, arrivals: Arrivals, kind: Kind);
}

/// Spells every move out.
impl<M: From<FastMove>> Sink for Vec<M> {
    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: SquareSet, kind: Kind) {
        for to in targets {
            self.push(FastMove::new(role, from, to, kind).into());
        }
    }

    #[inline(always)]
    fn pawns(&mut self, side: Color, arrivals: Arrivals, kind: Kind) {
        let (ahead, [left, right]) = (forward(side), pawn_captures(side));
        list_pawns(self, arrivals.one, ahead, kind);
        list_pawns(
            self,
            arrivals.two,
            Step::new(0, 2 * ahead.up),
            Kind::DoubleStep,
        );
        list_pawns(self, arrivals.left, left, kind);
        list_pawns(self, arrivals.right, right, kind);
    }
}

/// Each pawn came from one step behind the square on which it arrives.
#[inline(always)]
fn list_pawns<M: From<FastMove>>(list: &mut Vec<M>, targets: SquareSet, step: Step, kind: Kind) {
    let origins = targets.shifted(Step::new(-step.right, -step.up));
    for (from, to) in origins.zip(targets) {
        list.push(FastMove::new(Role::Pawn, from, to, kind).into());
    }
}
