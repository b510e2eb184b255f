//! Writing a move in standard algebraic notation.

use super::Notation;
use crate::board::{Move, MoveKind, Outcome, Place, Role, Square, Win};
use crate::chess::Wing;

/// Writes a legal move.
pub(super) fn write(rules: &impl Notation, mv: Move) -> String {
    let body = match (mv.kind, mv.from) {
        (MoveKind::Castle { rook }, _) => castle(Wing::of(rook)).to_owned(),
        (_, Place::Square(from)) => piece_move(rules, from, mv),
        (_, Place::Hand(_)) => mv.to_string(),
    };
    body + suffix(rules, mv)
}

const fn castle(wing: Wing) -> &'static str {
    match wing {
        Wing::Kingside => "O-O",
        Wing::Queenside => "O-O-O",
    }
}

/// Who moves, whether it captures, where to, and what it becomes.
fn piece_move(rules: &impl Notation, from: Square, mv: Move) -> String {
    let is_capture = mv.is_capture(rules.board());
    let who = match rules.board()[from].map(|piece| piece.role) {
        // A pawn has no letter, and its captures always name its file.
        Some(Role::Pawn) | None if is_capture => from.file().to_string(),
        Some(Role::Pawn) | None => String::new(),
        Some(role) => format!("{}{}", role.letter(), origin(rules, from, mv.to)),
    };
    let takes = if is_capture { "x" } else { "" };
    match mv.promotes_to() {
        Some(role) => format!("{who}{takes}{}={}", mv.to, role.letter()),
        None => format!("{who}{takes}{}", mv.to),
    }
}

/// As little of `from` as tells its piece from any twin that may also go to `to`:
/// nothing, the file, the rank, or both.
fn origin(rules: &impl Notation, from: Square, to: Square) -> String {
    let board = rules.board();
    let twins: Vec<Square> = Square::all()
        .filter(|&other| other != from && board[other] == board[from])
        .filter(|&other| rules.find_move(other.into(), to).is_some())
        .collect();
    if twins.is_empty() {
        String::new()
    } else if twins.iter().all(|twin| twin.file() != from.file()) {
        from.file().to_string()
    } else if twins.iter().all(|twin| twin.rank() != from.rank()) {
        from.rank().to_string()
    } else {
        from.to_string()
    }
}

/// `#` for mate, `+` for any other check.
fn suffix(rules: &impl Notation, mv: Move) -> &'static str {
    let mut after = rules.clone();
    after.play(mv);
    if !after.is_check() {
        ""
    } else if matches!(after.outcome(), Some(Outcome::Win(_, Win::Checkmate))) {
        "#"
    } else {
        "+"
    }
}
