//! How big a board is.

use serde::{Deserialize, Serialize};

use super::{File, Rank, Square};

/// The size of a board. One smaller than 8×8 keeps a1 as its corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    /// How many squares wide it is, at most 8.
    pub files: u8,
    /// How many squares high it is, at most 8.
    pub ranks: u8,
    /// Whether there is room beside it for pieces in hand.
    pub trays: bool,
}

impl Shape {
    /// The chessboard.
    pub const CHESS: Shape = Shape {
        files: 8,
        ranks: 8,
        trays: false,
    };

    /// Whether a board of this size has the square.
    pub const fn contains(self, square: Square) -> bool {
        square.file().index() < self.files && square.rank().index() < self.ranks
    }

    /// The files, from `a`.
    pub(crate) fn each_file(self) -> impl DoubleEndedIterator<Item = File> {
        (0..self.files).filter_map(File::new)
    }

    /// The ranks, from the first.
    pub(crate) fn each_rank(self) -> impl DoubleEndedIterator<Item = Rank> {
        (0..self.ranks).filter_map(Rank::new)
    }

    /// The squares, from a1.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self.contains(square))
    }
}
