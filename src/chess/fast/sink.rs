//! Where the generator puts its moves: in a list, or only in a count.

use super::{FastMove, Kind};
use crate::board::{Promotion, Role, Square, SquareSet, Step};

/// Takes moves a whole set at a time. Any of the sets may be empty.
pub(super) trait Sink {
    /// One piece may go to each of these squares.
    fn piece(&mut self, role: Role, from: Square, targets: SquareSet, kind: Kind);

    /// A pawn may arrive on each of these squares, by taking this step.
    fn pawns(&mut self, step: Step, targets: SquareSet, kind: Kind);

    /// The same, on the last rank: each arrival is four moves.
    #[inline(always)]
    fn promotions(&mut self, step: Step, targets: SquareSet) {
        for choice in Promotion::ALL {
            self.pawns(step, targets, Kind::Promotion(choice));
        }
    }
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
    fn pawns(&mut self, step: Step, targets: SquareSet, kind: Kind) {
        let origins = targets.shifted(Step::new(-step.right, -step.up));
        for (from, to) in origins.zip(targets) {
            self.push(FastMove::new(Role::Pawn, from, to, kind).into());
        }
    }
}

/// Counts the moves without ever looking at one.
#[derive(Default)]
pub(super) struct Count(pub(super) usize);

impl Sink for Count {
    #[inline(always)]
    fn piece(&mut self, _role: Role, _from: Square, targets: SquareSet, _kind: Kind) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, _step: Step, targets: SquareSet, _kind: Kind) {
        self.0 += targets.len();
    }
}
