//! The games that can be kept in a file.

use super::{FenError, FromFen, MoveError, Notation, Variant};
use crate::board::{Color, Draw, Move, Outcome, Ply, Replay, Role, Win};
use crate::chess::{FastPosition, Position};

/// Rules whose games can be saved and loaded. `Default` is the usual start.
pub trait Recordable: Replay + Notation + FromFen + Default {
    /// Which game this is.
    fn variant(&self) -> Variant {
        Variant::Chess
    }

    /// The usual start of a game, if these rules can play it.
    fn start_of(variant: Variant) -> Option<Self> {
        Some(Self::default()).filter(|start| start.variant() == variant)
    }

    /// Another position of the same game as this one.
    ///
    /// # Errors
    /// If the FEN is refused.
    fn set_up(&self, fen: &str) -> Result<Self, FenError> {
        Self::from_fen(fen)
    }
}

impl Recordable for Position {}

impl Recordable for FastPosition {}

/// How a null move is written.
const NULL: &str = "--";

/// Reads one ply of a file and plays it. `place` says where in the game that is,
/// should there be an error to report.
#[inline]
pub(super) fn play_written<R: Recordable>(
    position: &mut R,
    text: &str,
    place: impl Fn() -> String,
) -> Result<Ply, String> {
    let illegal = |reason: &str| format!("{text} is not legal {}: {reason}.", place());
    if is_null(text) {
        let passed = position.pass();
        *position = passed.ok_or_else(|| illegal("a turn cannot be passed here"))?;
        return Ok(Ply::Null);
    }
    let mv = position.read_move(text).map_err(|error| match error {
        MoveError::Illegal { text, reason, .. } => {
            format!("{text} is not legal {}: {reason}.", place())
        }
        MoveError::Syntax { text, .. } => format!("{text:?}, {}, is not a move.", place()),
        other => format!("{}, {other}", place()),
    })?;
    check_letter(position, text, mv).map_err(illegal)?;
    position.play(mv);
    Ok(Ply::Move(mv))
}

/// Whether this is one of the ways in which programs write a null move.
pub(super) fn is_null(text: &str) -> bool {
    matches!(text, NULL | "Z0" | "0000" | "@@@@")
}

/// Someone who types `bxc3` sees which piece moves, and can take it back. Nobody
/// watches a file being read, so there the case of a letter is believed.
fn check_letter(position: &impl Recordable, text: &str, mv: Move) -> Result<(), &'static str> {
    let role = position.piece_at(mv.from).map(|piece| piece.role);
    match *text.as_bytes() {
        [_, b'1'..=b'8', ..] => Ok(()),
        [b'b', ..] if role == Some(Role::Bishop) => {
            Err("no pawn on the b-file can go there, and a bishop is written with a capital B")
        }
        [b'B', ..] if role == Some(Role::Pawn) => {
            Err("no bishop can go there, and a pawn's file is written with a small b")
        }
        // `De5` is a queen's move in German, and must not be taken for `dxe5`.
        [b'A'..=b'H', ..] if role == Some(Role::Pawn) => {
            Err("the pieces' letters are K, Q, R, B and N")
        }
        _ => Ok(()),
    }
}

/// Writes one ply of a record, and plays it.
pub(super) fn write_and_play<R: Recordable>(position: &mut R, ply: Ply) -> String {
    match ply {
        Ply::Move(mv) => {
            let text = position.write_move(mv);
            position.play(mv);
            text
        }
        Ply::Null => {
            if let Some(passed) = position.pass() {
                *position = passed;
            }
            NULL.to_owned()
        }
    }
}

/// The number and side of one turn, by which messages and score sheets refer to it.
#[derive(Clone, Copy)]
pub(super) struct Turn(u32, pub(super) Color);

impl Turn {
    pub(super) fn of(position: &impl Recordable) -> Turn {
        Turn(position.move_number(), position.turn())
    }

    /// `9.` for White, and `9...` for Black.
    pub(super) fn label(self) -> String {
        match self {
            Turn(number, Color::White) => format!("{number}."),
            Turn(number, Color::Black) => format!("{number}..."),
        }
    }
}

/// `after 9. O-O`, for a message.
pub(super) fn after(last: Option<(Turn, &str)>) -> String {
    match last {
        Some((turn, text)) => format!("after {} {text}", turn.label()),
        None => "at the start".to_owned(),
    }
}

/// The ways in which players end a game themselves, with the words that files have
/// for them. Old files hold these words, so they may never change.
const DECISIONS: [(Outcome, &str); 8] = [
    (
        Outcome::Win(Color::White, Win::Resignation),
        "Black resigned",
    ),
    (
        Outcome::Win(Color::Black, Win::Resignation),
        "White resigned",
    ),
    (Outcome::Draw(Draw::Agreement), "Draw agreed"),
    (
        Outcome::Draw(Draw::ThreefoldRepetition),
        "Draw claimed by repetition",
    ),
    (
        Outcome::Draw(Draw::FiftyMoves),
        "Draw claimed by fifty moves",
    ),
    (
        Outcome::Win(Color::White, Win::Abandonment),
        "Black abandoned the game",
    ),
    (
        Outcome::Win(Color::Black, Win::Abandonment),
        "White abandoned the game",
    ),
    (Outcome::Draw(Draw::MoveLimit), "Draw by the move limit"),
];

pub(super) fn read_decision(text: &str) -> Option<Outcome> {
    let (decision, _) = DECISIONS.into_iter().find(|&(_, words)| words == text)?;
    Some(decision)
}

pub(super) fn write_decision(decision: Outcome) -> Option<&'static str> {
    let (_, words) = DECISIONS
        .into_iter()
        .find(|&(known, _)| known == decision)?;
    Some(words)
}
