//! The ten ways to have four in a row.

use super::TicTacChec;
use super::setup::SQUARES;
use crate::board::{Color, Rules, Square, SquareSet};

/// The four ranks, the four files and the two long diagonals. The squares keep the
/// numbers that they have in chess, so each rank is one byte.
pub const LINES: [SquareSet; 10] = [
    SquareSet::from_bits(0x00_00_00_0f),
    SquareSet::from_bits(0x00_00_0f_00),
    SquareSet::from_bits(0x00_0f_00_00),
    SquareSet::from_bits(0x0f_00_00_00),
    SquareSet::from_bits(0x01_01_01_01),
    SquareSet::from_bits(0x02_02_02_02),
    SquareSet::from_bits(0x04_04_04_04),
    SquareSet::from_bits(0x08_08_08_08),
    SquareSet::from_bits(0x08_04_02_01),
    SquareSet::from_bits(0x01_02_04_08),
];

impl TicTacChec {
    /// The squares on which this side has a piece.
    pub fn squares_of(&self, side: Color) -> SquareSet {
        let is_own = |&at: &Square| self.board()[at].is_some_and(|piece| piece.color == side);
        SQUARES.filter(is_own).collect()
    }

    /// The line that this side's pieces fill, if they do.
    pub fn line_of(&self, side: Color) -> Option<SquareSet> {
        let own = self.squares_of(side);
        LINES.contains(&own).then_some(own)
    }
}
