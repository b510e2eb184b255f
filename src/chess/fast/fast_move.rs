//! A move in four bytes, which knows what is moving.

use crate::board::{Board, Move, MoveKind, Promotion, Role, Square};
use crate::chess::Wing;

/// A move as the generator makes it. [`Move::from`] turns it into the usual kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(crate) struct FastMove {
    pub(crate) role: Role,
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) kind: Kind,
}

/// What a move does, besides taking its piece from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Plain,
    DoubleStep,
    Castle,
    EnPassant,
    Promotion(Promotion),
}

impl FastMove {
    pub(crate) const fn new(role: Role, from: Square, to: Square, kind: Kind) -> FastMove {
        FastMove {
            role,
            from,
            to,
            kind,
        }
    }

    /// The same move as `mv`, unless there is nothing on `board` to make it.
    pub(crate) fn on(board: &Board, mv: Move) -> Option<FastMove> {
        let from = mv.from.square()?;
        let role = board[from]?.role;
        let is_double_step = role == Role::Pawn && from.index().abs_diff(mv.to.index()) == 16;
        let kind = match mv.kind {
            MoveKind::Plain if is_double_step => Kind::DoubleStep,
            MoveKind::Plain => Kind::Plain,
            MoveKind::Castle { .. } => Kind::Castle,
            MoveKind::EnPassant => Kind::EnPassant,
            MoveKind::Promotion(choice) => Kind::Promotion(choice),
        };
        Some(FastMove::new(role, from, mv.to, kind))
    }
}

impl From<FastMove> for Move {
    #[inline]
    fn from(mv: FastMove) -> Move {
        let kind = match mv.kind {
            Kind::Plain | Kind::DoubleStep => MoveKind::Plain,
            Kind::Castle => MoveKind::Castle {
                rook: super::castling::rook_path(Wing::of(mv.to), mv.from).0,
            },
            Kind::EnPassant => MoveKind::EnPassant,
            Kind::Promotion(choice) => MoveKind::Promotion(choice),
        };
        Move {
            kind,
            ..Move::plain(mv.from, mv.to)
        }
    }
}
