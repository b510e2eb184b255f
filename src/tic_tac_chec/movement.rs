//! How the pieces move. Only the pawn differs from chess.

use super::SHAPE;
use super::setup::SQUARES;
use crate::board::{Board, Heading, Piece, Role, Square, SquareSet, Step};
use crate::chess::{attacks, jumps};

/// The squares on which `piece`, standing on `from`, could capture an enemy.
/// Only a pawn minds its `heading`.
pub fn reach(board: &Board, from: Square, piece: Piece, heading: Heading) -> SquareSet {
    let up = forward(heading).up;
    let on_a_chessboard = match piece.role {
        Role::Pawn => jumps(from, &[Step::new(-1, up), Step::new(1, up)]),
        _ => attacks(board, from, piece),
    };
    on_a_chessboard & SQUARES
}

/// Where `piece`, standing on `from`, may go.
pub(super) fn destinations(
    board: &Board,
    from: Square,
    piece: Piece,
    heading: Heading,
) -> SquareSet {
    let is_empty = |&to: &Square| board[to].is_none();
    let is_enemy = |&to: &Square| board[to].is_some_and(|other| other.color != piece.color);
    let reach = reach(board, from, piece, heading);
    let walks = match piece.role {
        Role::Pawn => jumps(from, &[forward(heading)]),
        _ => reach,
    };
    let captures = reach.filter(is_enemy);
    walks.filter(is_empty).chain(captures).collect()
}

/// The way that a pawn faces once it stands on `square`, having come with this heading.
/// It turns round if there is no more board ahead.
pub fn turned(heading: Heading, square: Square) -> Heading {
    let ahead = square.step(forward(heading));
    match (ahead.filter(|&next| SHAPE.contains(next)), heading) {
        (Some(_), _) => heading,
        (None, Heading::Up) => Heading::Down,
        (None, Heading::Down) => Heading::Up,
    }
}

/// One square in this direction.
pub(super) const fn forward(heading: Heading) -> Step {
    match heading {
        Heading::Up => Step::new(0, 1),
        Heading::Down => Step::new(0, -1),
    }
}
