//! A position as someone describes it, and what can be wrong with one.

use super::check::checkers;
use crate::board::{Board, Color, Piece, Role, Square, SquareSet};

/// All that there is to know about a position, not yet checked.
/// [`Position::new`](super::Position::new) checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Where the pieces stand.
    pub board: Board,
    /// The side to move.
    pub turn: Color,
    /// The rooks that may still castle: neither they nor their king have moved.
    pub castling: SquareSet,
    /// The square that a pawn has just skipped with its double step.
    pub en_passant: Option<Square>,
    /// Half-moves since the last capture or pawn move.
    pub halfmove_clock: u32,
    /// The number on the score sheet: 1 at first, and one more after each black move.
    pub move_number: u32,
}

impl Setup {
    /// This board at the first move, with White to play and no special rights.
    pub const fn new(board: Board) -> Setup {
        Setup {
            board,
            turn: Color::White,
            castling: SquareSet::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
        }
    }
}

/// Why chess cannot be played from a setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// This side has no king.
    #[error("{0} has no king, and each side needs one")]
    NoKing(Color),
    /// This side has kings on all these squares.
    #[error("{0} has more than one king ({1})")]
    ManyKings(Color, SquareSet),
    /// This side is in check although it is the other's turn.
    #[error("{0} is in check when it is not {0}'s turn, so the king could be captured")]
    CheckOutOfTurn(Color),
    /// A pawn stands on the first or the last rank.
    #[error("there is a pawn on {0}, and no pawn can stand on the first or last rank")]
    PawnOnBackRank(Square),
}

/// Holds a board to what the rule of check takes for granted: one king for each
/// side, and neither about to be captured.
pub(super) fn check_kings(board: &Board, turn: Color) -> Result<(), PositionError> {
    for side in Color::ALL {
        let king = Some(Piece::new(side, Role::King));
        let kings: SquareSet = Square::all().filter(|&at| board[at] == king).collect();
        match kings.len() {
            0 => return Err(PositionError::NoKing(side)),
            1 => {}
            _ => return Err(PositionError::ManyKings(side, kings)),
        }
    }
    if !checkers(board, !turn).is_empty() {
        return Err(PositionError::CheckOutOfTurn(!turn));
    }
    Ok(())
}

/// Pawns start on the second rank and are promoted on the last, so they are
/// never found on either edge.
pub(super) fn check_pawns(board: &Board) -> Result<(), PositionError> {
    let on_edge = |square: Square| matches!(square.rank().index(), 0 | 7);
    let mut pawns = board.pieces().filter(|(_, piece)| piece.role == Role::Pawn);
    match pawns.find(|&(square, _)| on_edge(square)) {
        Some((square, _)) => Err(PositionError::PawnOnBackRank(square)),
        None => Ok(()),
    }
}
