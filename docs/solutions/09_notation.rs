//! A move in words, fit to be read aloud.

use rookbook::board::{Move, MoveKind, Rules};
use rookbook::chess::{Position, Wing};
use rookbook::notation::Notation;

/// A legal move in words: `knight g1 to f3`, `pawn e5 takes d6 en passant`,
/// `pawn b7 to b8 and becomes a queen, check`, `castles kingside, checkmate`.
pub fn spoken(position: &Position, mv: Move) -> String {
    let mover = position
        .piece_at(mv.from)
        .expect("a legal move has a piece");
    let verb = if mv.is_capture(position.board()) {
        "takes"
    } else {
        "to"
    };
    let plain = format!("{} {} {verb} {}", mover.role, mv.from, mv.to);
    let words = match mv.kind {
        MoveKind::Plain => plain,
        MoveKind::EnPassant => format!("{plain} en passant"),
        MoveKind::Promotion(choice) => format!("{plain} and becomes a {}", choice.role()),
        MoveKind::Castle { rook } => match Wing::of(rook) {
            Wing::Kingside => "castles kingside".to_owned(),
            Wing::Queenside => "castles queenside".to_owned(),
        },
    };
    match position.write_move(mv).chars().last() {
        Some('+') => words + ", check",
        Some('#') => words + ", checkmate",
        _ => words,
    }
}
