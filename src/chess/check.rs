//! Whether a king is attacked, and whether a move would leave it so.

use super::attacks::{attacked_by, attacks};
use crate::board::{
    Board, Checks, Color, Danger, Draw, Outcome, Peril, Piece, Role, Square, SquareSet, Win,
};

/// The pieces of `side` that attack `target`.
///
/// Attacks run both ways. If a knight on `target` would attack an enemy knight,
/// then that knight attacks `target`; and so for every role.
pub fn attackers(board: &Board, target: Square, side: Color) -> SquareSet {
    let of_role = |role: Role| {
        let in_sight = attacks(board, target, Piece::new(!side, role));
        in_sight.filter(move |&square| board[square] == Some(Piece::new(side, role)))
    };
    Role::ALL.into_iter().flat_map(of_role).collect()
}

/// Where this side's king stands.
pub(super) fn king(board: &Board, side: Color) -> Option<Square> {
    Square::all().find(|&square| board[square] == Some(Piece::new(side, Role::King)))
}

/// The pieces that give check to this side's king.
pub(super) fn checkers(board: &Board, side: Color) -> SquareSet {
    king(board, side).map_or(SquareSet::EMPTY, |king| attackers(board, king, !side))
}

/// Where this side's king stands, if it is in check.
pub(super) fn checked_king(board: &Board, side: Color) -> Option<Square> {
    king(board, side).filter(|_| !checkers(board, side).is_empty())
}

/// What is wrong, if anything, with the move of `mover` that turns `before` into `after`.
pub(super) fn danger(before: &Board, after: &Board, mover: Piece) -> Option<Danger> {
    let attackers = checkers(after, mover.color);
    if attackers.is_empty() {
        return None;
    }
    let uncovered = attackers - checkers(before, mover.color);
    let (peril, attackers) = if mover.role == Role::King {
        (Peril::IntoCheck, attackers)
    } else if uncovered.is_empty() {
        (Peril::StillInCheck, attackers)
    } else {
        (Peril::Pinned, uncovered)
    };
    Some(Danger { peril, attackers })
}

/// The squares that `side` attacks, looking straight through the enemy king: a
/// king cannot hide from a rook in its own shadow.
pub(super) fn attacked_through_king(board: &Board, side: Color) -> SquareSet {
    let mut board = *board;
    if let Some(king) = king(&board, !side) {
        board[king] = None;
    }
    attacked_by(&board, side)
}

/// A side with no legal move has lost if it is in check, and drawn if it is not.
pub(super) fn mate_or_stalemate(rules: &impl Checks) -> Option<Outcome> {
    if !rules.legal_moves().is_empty() {
        return None;
    }
    Some(match rules.checked_king() {
        Some(_) => Outcome::Win(!rules.turn(), Win::Checkmate),
        None => Outcome::Draw(Draw::Stalemate),
    })
}
