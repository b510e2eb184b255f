//! Making a move, by flipping a few bits.

use super::castling::rook_path;
use super::{Bitboards, FastMove, Kind};
use crate::board::{Role, Square, SquareSet};
use crate::chess::Wing;
use crate::chess::en_passant::victim;

impl Bitboards {
    /// The position after a legal move.
    #[inline(always)]
    pub(crate) fn after(&self, mv: FastMove) -> Bitboards {
        let mut next = *self;
        next.play(mv);
        next
    }

    /// The position after a null move. The side to move must not be in check.
    pub(crate) fn after_pass(&self) -> Bitboards {
        Bitboards {
            turn: !self.turn,
            en_passant: None,
            ..*self
        }
    }

    /// Whether a legal move starts the count for the fifty-move rule afresh.
    pub(crate) fn is_progress(&self, mv: FastMove) -> bool {
        mv.role == Role::Pawn || self.occupied().contains(mv.to)
    }

    #[inline(always)]
    pub(super) fn play(&mut self, mv: FastMove) {
        let us = self.turn as usize;
        let (from, to) = (SquareSet::of(mv.from), SquareSet::of(mv.to));
        // Emptying the square in every set is quicker than asking what is on it.
        self.clear(to);
        self.roles[mv.role as usize] ^= from | to;
        self.sides[us] ^= from | to;
        if mv.role == Role::King {
            self.castling -= self.sides[us];
        }
        self.castling -= from | to;
        self.turn = !self.turn;
        self.en_passant = None;
        if mv.kind != Kind::Plain {
            self.finish(mv);
        }
    }

    /// What else a move does, once its piece has arrived and the turn has passed.
    #[inline(always)]
    fn finish(&mut self, mv: FastMove) {
        let (us, to) = (!self.turn as usize, SquareSet::of(mv.to));
        match mv.kind {
            Kind::Plain => {}
            Kind::DoubleStep => {
                let skipped = Square::from_index((mv.from.index() + mv.to.index()) as u32 / 2);
                self.en_passant = skipped.filter(|&to| !self.en_passant_takers(to).is_empty());
            }
            Kind::Castle => {
                let (home, target) = rook_path(Wing::of(mv.to), mv.from);
                let hop = SquareSet::of(home) | SquareSet::of(target);
                self.roles[Role::Rook as usize] ^= hop;
                self.sides[us] ^= hop;
            }
            Kind::EnPassant => self.clear(SquareSet::of(victim(mv.from, mv.to))),
            Kind::Promotion(choice) => {
                self.roles[Role::Pawn as usize] -= to;
                self.roles[choice.role() as usize] |= to;
            }
        }
    }

    #[inline(always)]
    fn clear(&mut self, squares: SquareSet) {
        self.roles = self.roles.map(|set| set - squares);
        self.sides = self.sides.map(|set| set - squares);
    }
}
