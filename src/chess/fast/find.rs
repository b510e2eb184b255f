//! One move, found by looking back from its destination, with no list made.

use super::tables::{bishop_attacks, king_attacks, knight_attacks, pawn_attacks, rook_attacks};
use super::{Bitboards, FastMove, Kind};
use crate::board::{File, Promotion, Role, Square, SquareSet};
use crate::chess::Wing;
use crate::chess::movement::{forward, own_rank};

impl Bitboards {
    /// The legal move to `to` of a piece on one of `origins`, if just one can make it.
    /// This is not for pawns or castling.
    #[inline(always)]
    pub(crate) fn find_piece_move(
        &self,
        role: Role,
        origins: SquareSet,
        to: Square,
    ) -> Option<FastMove> {
        // Nothing foretells which piece a game moves next, and a processor that guesses
        // wrong loses more time than it takes to work out all five.
        let diagonal = bishop_attacks(to, self.occupied());
        let straight = rook_attacks(to, self.occupied());
        let (knight, queen, king) = (knight_attacks(to), diagonal | straight, king_attacks(to));
        let in_sight = [SquareSet::EMPTY, knight, diagonal, straight, queen, king][role as usize];
        let mut movers = SquareSet::EMPTY;
        for from in in_sight & origins & self.pieces(self.turn, role) {
            if self.is_safe(from, to, to) {
                movers.insert(from);
            }
        }
        let from = movers.first()?;
        let is_sure = !movers.has_several() && !self.side(self.turn).contains(to);
        is_sure.then_some(FastMove::new(role, from, to, Kind::Plain))
    }

    /// The legal step or double step of a pawn to `to`.
    #[inline]
    pub(crate) fn find_push(&self, to: Square, choice: Option<Promotion>) -> Option<FastMove> {
        let (back, occupied) = (forward(!self.turn), self.occupied());
        let (mut from, mut kind) = (to.step(back)?, self.arrival(to, choice)?);
        if !occupied.contains(from) && own_rank(self.turn, to.rank()).index() == 3 {
            (from, kind) = (from.step(back)?, Kind::DoubleStep);
        }
        let is_legal = self.pieces(self.turn, Role::Pawn).contains(from)
            && !occupied.contains(to)
            && self.is_safe(from, to, to);
        is_legal.then_some(FastMove::new(Role::Pawn, from, to, kind))
    }

    /// The legal capture on `to` by a pawn of this file.
    #[inline]
    pub(crate) fn find_capture(
        &self,
        file: File,
        to: Square,
        choice: Option<Promotion>,
    ) -> Option<FastMove> {
        let from = Square::new(file, to.step(forward(!self.turn))?.rank());
        let (mut kind, mut takers) = (self.arrival(to, choice)?, SquareSet::EMPTY);
        if self.en_passant == Some(to) {
            (kind, takers) = (Kind::EnPassant, self.en_passant_takers(to));
        } else if self.side(!self.turn).contains(to) && self.is_safe(from, to, to) {
            takers = pawn_attacks(to, !self.turn) & self.pieces(self.turn, Role::Pawn);
        }
        let mv = FastMove::new(Role::Pawn, from, to, kind);
        takers.contains(from).then_some(mv)
    }

    /// Castling on this wing, if it is legal.
    pub(crate) fn find_castle(&self, wing: Wing) -> Option<FastMove> {
        let (walk, king) = (self.castling_walk(self.turn, wing), self.king(self.turn));
        let path = walk | SquareSet::of(king);
        let is_legal = !walk.is_empty() && self.unattacked(self.turn, path) == path;
        let to = wing.king_target(self.turn);
        is_legal.then_some(FastMove::new(Role::King, king, to, Kind::Castle))
    }

    /// A pawn must be promoted on the last rank, and may not be on any other.
    fn arrival(&self, to: Square, choice: Option<Promotion>) -> Option<Kind> {
        let is_last = own_rank(self.turn, to.rank()).index() == 7;
        (is_last == choice.is_some()).then_some(choice.map_or(Kind::Plain, Kind::Promotion))
    }
}
