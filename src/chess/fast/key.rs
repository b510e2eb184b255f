//! One number that stands for a position.

use super::Bitboards;

/// 2⁶⁴ divided by the golden ratio: an odd number with no pattern in its bits.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;

impl Bitboards {
    /// Equal for positions that repeat each other, and for others almost never. It is
    /// worked out when asked for, so that playing a move costs nothing more.
    pub(crate) fn key(&self) -> u64 {
        let en_passant = self.en_passant.map_or(0, |square| square.index() as u64);
        // Rooks castle from the corners, which leaves the bits between for the rest.
        let rights = self.castling.bits() | en_passant << 8 | (self.turn as u64) << 16;
        let sets = self.roles.iter().chain(&self.sides[..1]);
        sets.fold(mix(SCRAMBLE ^ rights), |key, set| mix(key ^ set.bits()))
    }
}

/// Folds the two halves of a long product together, so that each bit stirs all the others.
pub(crate) fn mix(word: u64) -> u64 {
    let product = u128::from(word) * u128::from(SCRAMBLE);
    product as u64 ^ (product >> 64) as u64
}
