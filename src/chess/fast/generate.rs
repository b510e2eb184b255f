//! Every legal move, and no other: nothing is tried and taken back.

use super::sink::Sink;
use super::tables::{attacks, bishop_attacks, king_attacks, rook_attacks};
use super::{Bitboards, FastMove, Kind, Masks};
use crate::board::{Color, Piece, Role, Square, SquareSet};
use crate::chess::Wing;

/// Which of the legal moves are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    All,
    /// Those that change the material: captures and promotions.
    Captures,
}

impl Bitboards {
    /// Adds every legal move to the end of `list`. A list that is used again and
    /// again soon has room enough, and then nothing is allocated.
    pub(crate) fn moves<M: From<FastMove>>(&self, list: &mut Vec<M>) {
        self.generate(Wanted::All, list);
    }

    /// Adds the legal captures and promotions to the end of `list`.
    pub(crate) fn captures<M: From<FastMove>>(&self, list: &mut Vec<M>) {
        self.generate(Wanted::Captures, list);
    }

    /// The two arms look alike, but each is compiled knowing its side, so that no
    /// question of colour is left to ask while it runs.
    #[inline(always)]
    pub(super) fn generate(&self, wanted: Wanted, sink: &mut impl Sink) {
        match self.turn {
            Color::White => self.generate_for(Color::White, wanted, sink),
            Color::Black => self.generate_for(Color::Black, wanted, sink),
        }
    }

    #[inline(always)]
    fn generate_for(&self, us: Color, wanted: Wanted, sink: &mut impl Sink) {
        let masks = self.masks(us);
        let targets = match wanted {
            Wanted::All => !self.side(us),
            Wanted::Captures => self.side(!us),
        };
        let may_castle = wanted == Wanted::All && masks.check == SquareSet::ALL;
        self.king_moves(us, targets, may_castle, sink);
        // Most positions have no check or pin, and get a copy with no masking in it.
        if masks == Masks::NONE {
            self.masked_moves(us, Masks::NONE, targets, sink);
        } else {
            self.masked_moves(us, masks, targets, sink);
        }
    }

    #[inline(always)]
    fn masked_moves(&self, us: Color, masks: Masks, targets: SquareSet, sink: &mut impl Sink) {
        self.pawn_moves(us, masks, targets, sink);
        self.piece_moves(Piece::new(us, Role::Knight), masks, targets, sink);
        self.piece_moves(Piece::new(us, Role::Bishop), masks, targets, sink);
        self.piece_moves(Piece::new(us, Role::Rook), masks, targets, sink);
        self.piece_moves(Piece::new(us, Role::Queen), masks, targets, sink);
    }

    /// The moves to `targets` of all the knights, bishops, rooks or queens of one side.
    #[inline(always)]
    fn piece_moves(&self, piece: Piece, masks: Masks, targets: SquareSet, sink: &mut impl Sink) {
        let Piece { color, role } = piece;
        let (pieces, targets) = (self.pieces(color, role), targets & masks.check);
        let pinned = pieces & (masks.straight_pins | masks.diagonal_pins);
        for from in pieces - pinned {
            let reach = attacks(piece, from, self.occupied());
            sink.piece(role, from, reach & targets, Kind::Plain);
        }
        for from in pinned {
            let reach = self.pinned_reach(piece, from, masks);
            sink.piece(role, from, reach & targets, Kind::Plain);
        }
    }

    /// A pinned piece may slide along its pin, if it is a piece that moves that way.
    #[inline(always)]
    fn pinned_reach(&self, piece: Piece, from: Square, masks: Masks) -> SquareSet {
        match (piece.role, masks.straight_pins.contains(from)) {
            (Role::Rook | Role::Queen, true) => {
                rook_attacks(from, self.occupied()) & masks.straight_pins
            }
            (Role::Bishop | Role::Queen, false) => {
                bishop_attacks(from, self.occupied()) & masks.diagonal_pins
            }
            _ => SquareSet::EMPTY,
        }
    }

    /// No mask helps the king, which must look at what the opponent attacks.
    #[inline(always)]
    fn king_moves(&self, us: Color, targets: SquareSet, may_castle: bool, sink: &mut impl Sink) {
        let king = self.king(us);
        let steps = king_attacks(king) & targets;
        if steps.is_empty() {
            return;
        }
        let mut walks = [SquareSet::EMPTY; 2];
        if may_castle && self.castling.meets(self.side(us)) {
            walks[0] = self.castling_walk(us, Wing::Kingside);
            walks[1] = self.castling_walk(us, Wing::Queenside);
        }
        let safe = self.unattacked(us, steps | walks[0] | walks[1]);
        sink.piece(Role::King, king, steps & safe, Kind::Plain);
        for walk in walks {
            if !walk.is_empty() && (walk - safe).is_empty() {
                sink.piece(Role::King, king, walk - steps, Kind::Castle);
            }
        }
    }
}
