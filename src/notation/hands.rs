//! Why a move is refused, when the cause lies off the board.

use super::Notation;
use super::pattern::Pattern;
use crate::board::{Move, Piece, Place};

/// The reason, if the move goes over the edge, or is wrong about what is in hand.
pub(super) fn off_the_board(rules: &impl Notation, pattern: &Pattern) -> Option<String> {
    let (side, to) = (rules.turn(), pattern.to);
    if !rules.shape().contains(to) && !pattern.castles {
        return Some(format!("the board has no {to}"));
    }
    let role = pattern.role?;
    let hand = Place::Hand(Piece::new(side, role));
    match (pattern.from_hand, rules.piece_at(hand), rules.board()[to]) {
        (true, None, _) => Some(format!("{side} has no {role} in hand")),
        (true, Some(_), Some(_)) => Some(format!("{to} is taken, and placing never captures")),
        (false, Some(_), _) if pattern.movers(rules, side).is_empty() => Some(format!(
            "the {role} is in hand, and is placed by writing {}",
            Move::plain(hand, to)
        )),
        _ => None,
    }
}
