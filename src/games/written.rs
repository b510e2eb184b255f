//! Reading and writing either game.

use super::AnyPosition;
use crate::board::{Move, Square};
use crate::chess::{FastPosition, Obstacle};
use crate::notation::{FenError, FromFen, MoveError, Notation, Recordable, Variant};
use crate::tic_tac_chec::{SHAPE, TicTacChec};

impl Variant {
    /// The game that a FEN is meant for, going by how many ranks it has.
    pub fn of_fen(fen: &str) -> Variant {
        let placement = fen.split_whitespace().next().unwrap_or_default();
        let ranks = placement.trim_end_matches('/').split('/').count();
        if ranks == usize::from(SHAPE.ranks) {
            Variant::TicTacChec
        } else {
            Variant::Chess
        }
    }
}

impl FromFen for AnyPosition {
    fn from_fen(fen: &str) -> Result<AnyPosition, FenError> {
        AnyPosition::start(Variant::of_fen(fen)).set_up(fen)
    }
}

impl Notation for AnyPosition {
    fn fen(&self) -> String {
        either!(self, game => game.fen())
    }

    fn is_check(&self) -> bool {
        either!(self, game => game.is_check())
    }

    fn obstacle(&self, from: Square, to: Square) -> Obstacle {
        either!(self, game => game.obstacle(from, to))
    }

    fn write_move(&self, mv: Move) -> String {
        either!(self, game => game.write_move(mv))
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        either!(self, game => game.read_move(text))
    }
}

impl Recordable for AnyPosition {
    fn variant(&self) -> Variant {
        either!(self, game => game.variant())
    }

    fn start_of(variant: Variant) -> Option<AnyPosition> {
        Some(AnyPosition::start(variant))
    }

    fn set_up(&self, fen: &str) -> Result<AnyPosition, FenError> {
        match self.variant() {
            Variant::Chess => FastPosition::from_fen(fen).map(AnyPosition::Chess),
            Variant::TicTacChec => TicTacChec::from_fen(fen).map(AnyPosition::TicTacChec),
        }
    }
}
