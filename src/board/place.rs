//! Where a piece can be picked up.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Piece, Square};

/// Where a piece is. In chess that is always a square, but other games let a
/// player keep pieces beside the board and bring them on later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Place {
    /// On the board.
    Square(Square),
    /// In its owner's hand.
    Hand(Piece),
}

impl Place {
    /// The square, if this place is one.
    pub const fn square(self) -> Option<Square> {
        match self {
            Place::Square(square) => Some(square),
            Place::Hand(_) => None,
        }
    }
}

impl From<Square> for Place {
    fn from(square: Square) -> Place {
        Place::Square(square)
    }
}

/// `e4`, or for a hand the piece's letter and `@`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Square(square) => write!(f, "{square}"),
            Place::Hand(piece) => write!(f, "{}@", piece.letter()),
        }
    }
}
