//! Two prices for everything, since what matters changes as the board empties.
//!
//! The prices in this folder are fitted to the results of games that the computer played
//! against itself, as docs/performance.md describes. They overlap, so read them together.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

use crate::board::Role;

/// What something is worth, in hundredths of a pawn.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Worth {
    /// With all the pieces on the board.
    pub(super) early: i32,
    /// With only kings and pawns left.
    pub(super) late: i32,
}

pub(super) const fn worth(early: i32, late: i32) -> Worth {
    Worth { early, late }
}

/// Late in the game, these stand to each other nearly as the schoolroom's 1, 3, 3, 5 and 9.
/// While the board is full, pawns and rooks have yet to come into their own.
pub(super) const fn material(role: Role) -> Worth {
    match role {
        Role::Pawn => worth(69, 131),
        Role::Knight => worth(314, 424),
        Role::Bishop => worth(319, 433),
        Role::Rook => worth(436, 761),
        Role::Queen => worth(1107, 1281),
        Role::King => worth(0, 0),
    }
}

impl Add for Worth {
    type Output = Worth;

    fn add(self, other: Worth) -> Worth {
        worth(self.early + other.early, self.late + other.late)
    }
}

impl AddAssign for Worth {
    fn add_assign(&mut self, other: Worth) {
        *self = *self + other;
    }
}

impl Sub for Worth {
    type Output = Worth;

    fn sub(self, other: Worth) -> Worth {
        worth(self.early - other.early, self.late - other.late)
    }
}

impl Mul<i32> for Worth {
    type Output = Worth;

    fn mul(self, times: i32) -> Worth {
        worth(self.early * times, self.late * times)
    }
}

impl Div<i32> for Worth {
    type Output = Worth;

    fn div(self, parts: i32) -> Worth {
        worth(self.early / parts, self.late / parts)
    }
}
