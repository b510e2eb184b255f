//! One type for either game, for a program that lets its user choose.

/// Runs the same code on whichever game an [`AnyPosition`] holds. A closure cannot do
/// that, for it would need a different type of argument in each arm.
macro_rules! either {
    ($position:expr, $game:ident => $code:expr) => {
        match $position {
            AnyPosition::Chess($game) => $code,
            AnyPosition::TicTacChec($game) => $code,
        }
    };
}

mod rules;
mod searched;
mod written;

use crate::chess::FastPosition;
use crate::notation::Variant;
use crate::tic_tac_chec::TicTacChec;

/// A position of chess or of Tic Tac Chec. It has every trait that either has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyPosition {
    /// Chess.
    Chess(FastPosition),
    /// Tic Tac Chec.
    TicTacChec(TicTacChec),
}

impl AnyPosition {
    /// The usual start of a game.
    pub fn start(variant: Variant) -> AnyPosition {
        match variant {
            Variant::Chess => AnyPosition::Chess(FastPosition::start()),
            Variant::TicTacChec => AnyPosition::TicTacChec(TicTacChec::start()),
        }
    }

    fn chess(&self) -> Option<&FastPosition> {
        match self {
            AnyPosition::Chess(position) => Some(position),
            AnyPosition::TicTacChec(_) => None,
        }
    }

    fn tic_tac_chec(&self) -> Option<&TicTacChec> {
        match self {
            AnyPosition::Chess(_) => None,
            AnyPosition::TicTacChec(position) => Some(position),
        }
    }
}

impl Default for AnyPosition {
    fn default() -> AnyPosition {
        AnyPosition::start(Variant::Chess)
    }
}
