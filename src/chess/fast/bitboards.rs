//! A position as sets of squares: one for each kind of piece, and one for each side.

use super::tables::{bishop_attacks, king_attacks, knight_attacks, pawn_attacks, rook_attacks};
use crate::board::{Color, Role, Square, SquareSet};
use crate::chess::Position;

/// All that decides which moves are legal, and nothing else: no counters.
/// Two are equal just when the laws count them as the same position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bitboards {
    /// Where the pieces of each [`Role`] stand, whoever owns them.
    pub(super) roles: [SquareSet; 6],
    /// Where the pieces of each [`Color`] stand, whatever they are.
    pub(super) sides: [SquareSet; 2],
    /// The rooks that may still castle.
    pub(super) castling: SquareSet,
    /// The square that a pawn has just skipped, if it can be captured there.
    pub(super) en_passant: Option<Square>,
    pub(super) turn: Color,
}

impl Bitboards {
    pub(super) fn new(position: &Position) -> Bitboards {
        let setup = position.setup();
        let (mut roles, mut sides) = ([SquareSet::EMPTY; 6], [SquareSet::EMPTY; 2]);
        for (square, piece) in setup.board.pieces() {
            roles[piece.role as usize].insert(square);
            sides[piece.color as usize].insert(square);
        }
        Bitboards {
            roles,
            sides,
            castling: setup.castling,
            en_passant: setup.en_passant,
            turn: setup.turn,
        }
    }

    /// The side to move.
    pub(crate) fn turn(&self) -> Color {
        self.turn
    }

    /// Both sides' pieces of one kind.
    pub(crate) fn role(&self, role: Role) -> SquareSet {
        self.roles[role as usize]
    }

    /// All of one side's pieces.
    pub(crate) fn side(&self, side: Color) -> SquareSet {
        self.sides[side as usize]
    }

    /// One side's pieces of one kind.
    pub(crate) fn pieces(&self, side: Color, role: Role) -> SquareSet {
        self.side(side) & self.role(role)
    }

    /// Every square with a piece on it.
    pub(crate) fn occupied(&self) -> SquareSet {
        self.side(Color::White) | self.side(Color::Black)
    }

    /// This side's rooks and queens.
    pub(crate) fn straight_sliders(&self, side: Color) -> SquareSet {
        self.side(side) & (self.role(Role::Rook) | self.role(Role::Queen))
    }

    /// This side's bishops and queens.
    pub(crate) fn diagonal_sliders(&self, side: Color) -> SquareSet {
        self.side(side) & (self.role(Role::Bishop) | self.role(Role::Queen))
    }

    /// Where this side's king stands.
    pub(crate) fn king(&self, side: Color) -> Square {
        // There is always a king. With h8 thrown in, the compiler can see that too.
        let kings = self.pieces(side, Role::King) | SquareSet::from_bits(1 << 63);
        kings.first().expect("the set is not empty")
    }

    /// The pieces of `side` that would attack `target` if just these squares were occupied.
    #[inline(always)]
    pub(crate) fn attackers(&self, target: Square, side: Color, occupied: SquareSet) -> SquareSet {
        (pawn_attacks(target, !side) & self.pieces(side, Role::Pawn))
            | (knight_attacks(target) & self.pieces(side, Role::Knight))
            | (king_attacks(target) & self.pieces(side, Role::King))
            | (bishop_attacks(target, occupied) & self.diagonal_sliders(side))
            | (rook_attacks(target, occupied) & self.straight_sliders(side))
    }

    /// Whether the side to move is in check.
    pub(crate) fn is_check(&self) -> bool {
        let checkers = self.attackers(self.king(self.turn), !self.turn, self.occupied());
        !checkers.is_empty()
    }

    /// Whether the side to move would be out of check with its piece moved from `from`
    /// to `to`, and whatever is on `victim` taken.
    #[inline(always)]
    pub(crate) fn is_safe(&self, from: Square, to: Square, victim: Square) -> bool {
        let [left, reached, taken] = [from, to, victim].map(SquareSet::of);
        let king = self.king(self.turn);
        let king = if from == king { to } else { king };
        let occupied = (self.occupied() - left - taken) | reached;
        (self.attackers(king, !self.turn, occupied) - taken).is_empty()
    }
}
