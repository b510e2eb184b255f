//! Why a piece cannot go where it was asked to.

use super::attacks::attacks;
use super::movement::{destinations, pawn_diagonals, rook_reach};
use super::{Position, Wing};
use crate::board::{Board, Checks, Danger, Piece, Role, Rules, Square, Step, Turns};

/// What stops a move. The later variants are nearer misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The piece does not move that way, even on an empty board.
    OutOfReach,
    /// A pawn was sent diagonally to this square, where there is nothing to take.
    NothingToCapture(Square),
    /// The king, or the rook on this wing, has moved.
    NoCastlingRight(Wing),
    /// The piece on this square is in the way.
    Blocked(Square),
    /// The move is possible, but not safe for the king.
    Danger(Danger),
    /// A pawn that can turn round was sent the way that it is not facing.
    FacingAway,
    /// No piece may move until more have been placed.
    StillPlacing,
}

impl Obstacle {
    /// What keeps the piece on `from` from `to`, going only by how pieces move.
    pub fn on_board(board: &Board, from: Square, to: Square) -> Obstacle {
        let Some(piece) = board[from] else {
            return Obstacle::OutOfReach;
        };
        let mut alone = Board::EMPTY;
        alone[from] = Some(piece);
        if !(destinations(&alone, from) | attacks(&alone, from, piece)).contains(to) {
            return Obstacle::OutOfReach;
        }
        match first_in_the_way(board, from, to) {
            Some(square) => Obstacle::Blocked(square),
            None if piece.role == Role::Pawn && pawn_diagonals(from, piece.color).contains(to) => {
                Obstacle::NothingToCapture(to)
            }
            None => Obstacle::OutOfReach,
        }
    }

    /// What keeps the piece on `from` from `to`, under all the laws.
    pub(crate) fn in_position(position: &Position, from: Square, mut to: Square) -> Obstacle {
        let board = position.board();
        if let Some((wing, rook)) = castling_meant(board, from, to) {
            if !position.setup().castling.contains(rook) {
                return Obstacle::NoCastlingRight(wing);
            }
            if !rook_reach(board, from).contains(rook) {
                return Obstacle::Blocked(first_in_the_way(board, from, rook).unwrap_or(rook));
            }
            to = wing.king_target(position.turn());
        }
        match position.danger(from, to) {
            Some(danger) => Obstacle::Danger(danger),
            None => Obstacle::on_board(board, from, to),
        }
    }

    /// How close the move came to being legal. Of several pieces that a written
    /// move could mean, the player probably meant the one that came closest.
    pub(crate) const fn nearness(self) -> u8 {
        match self {
            Obstacle::OutOfReach => 0,
            Obstacle::NothingToCapture(_) | Obstacle::NoCastlingRight(_) | Obstacle::FacingAway => {
                1
            }
            Obstacle::Blocked(_) => 2,
            Obstacle::Danger(_) | Obstacle::StillPlacing => 3,
        }
    }

    /// The reason in words, for the piece on `from`.
    pub fn describe(self, board: &Board, from: Square) -> String {
        let name = |square: Square| match board[square] {
            Some(piece) => format!("the {} on {square}", piece.role),
            None => square.to_string(),
        };
        match self {
            Obstacle::OutOfReach => format!("{} does not move that way", name(from)),
            Obstacle::NothingToCapture(to) => format!("there is nothing on {to} to capture"),
            Obstacle::NoCastlingRight(Wing::Kingside) => {
                "the right to castle kingside is gone".to_owned()
            }
            Obstacle::NoCastlingRight(Wing::Queenside) => {
                "the right to castle queenside is gone".to_owned()
            }
            Obstacle::Blocked(square) => format!("{} is in the way", name(square)),
            Obstacle::Danger(danger) => danger.describe(board),
            Obstacle::FacingAway => format!("{} faces the other way", name(from)),
            Obstacle::StillPlacing => "each side's first three turns place a piece".to_owned(),
        }
    }
}

/// The wing and its rook's square, if this is a king on its way to castle.
fn castling_meant(board: &Board, from: Square, to: Square) -> Option<(Wing, Square)> {
    let Piece { color, role } = board[from]?;
    let wing = Wing::of(to);
    let rook = wing.rook_home(color);
    let is_onto_rook = to == rook && board[to] == Some(Piece::new(color, Role::Rook));
    let is_castling = is_onto_rook || to == wing.king_target(color);
    (role == Role::King && from == Wing::king_home(color) && is_castling).then_some((wing, rook))
}

/// The first occupied square on the way from `from` to `to`, `to` included.
fn first_in_the_way(board: &Board, from: Square, to: Square) -> Option<Square> {
    let right = to.file().index() as i8 - from.file().index() as i8;
    let up = to.rank().index() as i8 - from.rank().index() as i8;
    let is_line = right == 0 || up == 0 || right.abs() == up.abs();
    let step = if is_line {
        Step::new(right.signum(), up.signum())
    } else {
        Step::new(right, up)
    };
    let next = |&square: &Square| square.step(step).filter(|_| square != to);
    std::iter::successors(from.step(step), next).find(|&square| board[square].is_some())
}
