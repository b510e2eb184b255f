//! Forsyth–Edwards Notation: a whole position on one line.
//!
//! ```text
//! rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w    KQkq     -          0     1
//! placement                                   turn castling en passant clock move
//! ```

use std::fmt;
use std::str::FromStr;

use crate::board::{Color, PlacementError, Square, SquareSet};
use crate::chess::{PositionError, Setup, Wing};
use crate::tic_tac_chec::SetupError;

/// Why a FEN was refused. There is a variant for each field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// There was nothing to read.
    #[error("the FEN is empty")]
    Empty,
    /// The first field is wrong.
    #[error(transparent)]
    Placement(#[from] PlacementError),
    /// The second field is wrong.
    #[error("the side to move is w or b, not {0:?}")]
    Turn(String),
    /// The third field is wrong.
    #[error("castling rights are - or some of KQkq, not {0:?}")]
    Castling(String),
    /// The fourth field is wrong.
    #[error("the en passant field is - or a square, not {0:?}")]
    EnPassant(String),
    /// The fifth field is wrong.
    #[error("the half-move clock is a number from 0 to {max}, not {0:?}", max = u32::MAX)]
    HalfmoveClock(String),
    /// The sixth field is wrong.
    #[error("the move number is a number from 1 to {max}, not {0:?}", max = u32::MAX)]
    MoveNumber(String),
    /// There is a seventh field.
    #[error("a FEN ends after six fields, but this goes on with {0:?}")]
    TooLong(String),
    /// The text is well formed, but chess cannot be played from there.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// In Tic Tac Chec, the third field is wrong.
    #[error("the hands hold whatever is not on the board, which is {wanted:?}, not {found:?}")]
    #[non_exhaustive]
    Hands {
        /// What was written.
        found: String,
        /// What follows from the board.
        wanted: String,
    },
    /// In Tic Tac Chec, the fourth field is wrong.
    #[error(
        "the headings are a letter for White's pawn and one for Black's \
         (u or d on the board, - in hand), not {0:?}"
    )]
    Headings(String),
    /// In Tic Tac Chec, there is a sixth field.
    #[error("a position of Tic Tac Chec ends after five fields, but this goes on with {0:?}")]
    SixthField(String),
    /// The text is well formed, but Tic Tac Chec cannot be played from there.
    #[error(transparent)]
    TicTacChec(#[from] SetupError),
}

/// Each castling right's letter, in the order in which they are written.
const RIGHTS: [(char, Color, Wing); 4] = [
    ('K', Color::White, Wing::Kingside),
    ('Q', Color::White, Wing::Queenside),
    ('k', Color::Black, Wing::Kingside),
    ('q', Color::Black, Wing::Queenside),
];

impl FromStr for Setup {
    type Err = FenError;

    /// Reads a FEN. Fields missing from the end are taken to be `w - - 0 1`.
    fn from_str(text: &str) -> Result<Setup, FenError> {
        let mut fields = text.trim_matches(is_wrapping).split_whitespace();
        let placement = fields.next().ok_or(FenError::Empty)?;
        let mut next_or = |default: &'static str| fields.next().unwrap_or(default);
        let setup = Setup {
            board: placement.trim_end_matches('/').parse()?,
            turn: read_turn(next_or("w"))?,
            castling: read_castling(next_or("-"))?,
            en_passant: read_en_passant(next_or("-"))?,
            halfmove_clock: read_count(next_or("0"), FenError::HalfmoveClock)?,
            move_number: read_count(next_or("1"), FenError::MoveNumber)?.max(1),
        };
        match fields.next() {
            Some(extra) => Err(FenError::TooLong(extra.to_owned())),
            None => Ok(setup),
        }
    }
}

/// What comes along when a FEN is copied out of a file or a web page.
pub(super) fn is_wrapping(symbol: char) -> bool {
    symbol.is_whitespace() || "\"'“”\u{feff}".contains(symbol)
}

/// A hyphen, or the dash that a word processor makes of one.
pub(super) fn is_dash(field: &str) -> bool {
    matches!(field, "-" | "–" | "—")
}

pub(super) fn read_turn(field: &str) -> Result<Color, FenError> {
    match field {
        "w" | "W" => Ok(Color::White),
        "b" | "B" => Ok(Color::Black),
        _ => Err(FenError::Turn(field.to_owned())),
    }
}

fn read_castling(field: &str) -> Result<SquareSet, FenError> {
    if is_dash(field) {
        return Ok(SquareSet::EMPTY);
    }
    let rook = |letter: char| {
        // Some programs name the rook's file, in place of the wing.
        let letter = match letter {
            'H' => 'K',
            'A' => 'Q',
            'h' => 'k',
            'a' => 'q',
            other => other,
        };
        let (_, color, wing) = RIGHTS.into_iter().find(|right| right.0 == letter)?;
        Some(wing.rook_home(color))
    };
    let rooks: Option<SquareSet> = field.chars().map(rook).collect();
    rooks.ok_or_else(|| FenError::Castling(field.to_owned()))
}

fn read_en_passant(field: &str) -> Result<Option<Square>, FenError> {
    match field.parse() {
        Ok(square) => Ok(Some(square)),
        Err(_) if is_dash(field) => Ok(None),
        Err(_) => Err(FenError::EnPassant(field.to_owned())),
    }
}

pub(super) fn read_count(field: &str, error: fn(String) -> FenError) -> Result<u32, FenError> {
    field.parse().map_err(|_| error(field.to_owned()))
}

/// Writes all six fields.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let turn = match self.turn {
            Color::White => 'w',
            Color::Black => 'b',
        };
        let mut castling: String = RIGHTS
            .into_iter()
            .filter(|&(_, color, wing)| self.castling.contains(wing.rook_home(color)))
            .map(|(letter, ..)| letter)
            .collect();
        if castling.is_empty() {
            castling.push('-');
        }
        let en_passant = self.en_passant.map_or("-".to_owned(), String::from);
        let (board, clock, number) = (self.board, self.halfmove_clock, self.move_number);
        write!(f, "{board} {turn} {castling} {en_passant} {clock} {number}")
    }
}
