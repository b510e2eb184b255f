//! What can be wrong with a written move.

use crate::board::SquareSet;

/// Why text does not name exactly one legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It would not be a move in any position.
    #[error("{text:?} is not a move. Write one like {examples}.")]
    Syntax {
        /// What was written.
        text: String,
        /// Some moves of this game, as they should be written.
        examples: &'static str,
    },
    /// It is a move, but it may not be played here.
    #[error("{text} is not legal: {reason}.")]
    Illegal {
        /// What was written.
        text: String,
        /// Why not, in words.
        reason: String,
        /// The pieces that would attack the king, if that is why.
        attackers: SquareSet,
    },
    /// More than one piece could make it.
    #[error("{text} is ambiguous: {reason}. Write {}.", list(.choices, "or"))]
    Ambiguous {
        /// What was written.
        text: String,
        /// What is left open, in words.
        reason: String,
        /// The moves that fit, each written so that it fits no other.
        choices: Vec<String>,
    },
    /// A pawn reaches the last rank, and nothing says what it becomes.
    #[error("{text} promotes the pawn, but to which piece? Write {}.", list(.choices, "or"))]
    Promotion {
        /// What was written.
        text: String,
        /// The four promotions.
        choices: Vec<String>,
    },
}

/// `a`, or `a and b`, or `a, b and c`.
pub(super) fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}
