//! Castling, as tests on sets of squares.

use super::Bitboards;
use super::tables::between;
use crate::board::{Color, File, Square, SquareSet};
use crate::chess::Wing;

impl Bitboards {
    /// The squares that the king of `us` crosses and lands on, if it has the right and
    /// the room to castle on this wing. Otherwise none.
    #[inline(always)]
    pub(super) fn castling_walk(&self, us: Color, wing: Wing) -> SquareSet {
        let (king, rook) = (Wing::king_home(us), wing.rook_home(us));
        if self.castling.contains(rook) && !between(king, rook).meets(self.occupied()) {
            SquareSet::of(wing.rook_target(us)) | SquareSet::of(wing.king_target(us))
        } else {
            SquareSet::EMPTY
        }
    }
}

/// Where the rook starts and ends, when the king on `king` castles on this wing.
pub(super) fn rook_path(wing: Wing, king: Square) -> (Square, Square) {
    let beside_king = |file: File| Square::new(file, king.rank());
    let (home, target) = (wing.rook_home(Color::White), wing.rook_target(Color::White));
    (beside_king(home.file()), beside_king(target.file()))
}
