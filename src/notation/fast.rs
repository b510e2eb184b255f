//! Notation for [`FastPosition`], with a short cut for moves that are written by the book.

use super::{FenError, FromFen, MoveError, Notation, resolve};
use crate::board::{File, Move, Promotion, Rank, Role, Rules, Square, SquareSet};
use crate::chess::fast::{Bitboards, FastMove};
use crate::chess::{FastPosition, Obstacle, Position, Wing};

impl FromFen for FastPosition {
    fn from_fen(fen: &str) -> Result<FastPosition, FenError> {
        Position::from_fen(fen).map(FastPosition::from)
    }
}

impl Notation for FastPosition {
    fn fen(&self) -> String {
        self.setup().to_string()
    }

    fn is_check(&self) -> bool {
        self.bitboards().is_check()
    }

    fn obstacle(&self, from: Square, to: Square) -> Obstacle {
        match self.readable() {
            Some(position) => position.obstacle(from, to),
            None => Obstacle::on_board(self.board(), from, to),
        }
    }

    /// Nearly every move in a file is canonical and legal. The lenient reader takes
    /// the rest, and words every error.
    #[inline(always)]
    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        match read_canonical(self.bitboards(), text.as_bytes()) {
            Some(mv) => Ok(mv.into()),
            None => resolve::read(self, text),
        }
    }
}

/// The one legal move that the text stands for, if it is of a common shape.
#[inline(always)]
fn read_canonical(position: &Bitboards, text: &[u8]) -> Option<FastMove> {
    let text = match text {
        [text @ .., b'+' | b'#'] => text,
        text => text,
    };
    match *text {
        [file, rank] => position.find_push(square(file, rank)?, None),
        [letter, ref origin @ .., file, rank] if let Some(role) = PIECES[usize::from(letter)] => {
            position.find_piece_move(role, origins(origin)?, square(file, rank)?)
        }
        [from, b'x', file, rank] => {
            position.find_capture(File::from_letter(from.into())?, square(file, rank)?, None)
        }
        [file, rank, b'=', letter] => {
            position.find_push(square(file, rank)?, Some(choice(letter)?))
        }
        [from, b'x', file, rank, b'=', letter] => position.find_capture(
            File::from_letter(from.into())?,
            square(file, rank)?,
            Some(choice(letter)?),
        ),
        [b'O', b'-', b'O'] => position.find_castle(Wing::Kingside),
        [b'O', b'-', b'O', b'-', b'O'] => position.find_castle(Wing::Queenside),
        _ => None,
    }
}

fn square(file: u8, rank: u8) -> Option<Square> {
    let file = File::from_letter(file.into())?;
    Some(Square::new(file, Rank::from_digit(rank.into())?))
}

/// The piece that each byte is the letter of. A `match` would have to guess which it is.
static PIECES: [Option<Role>; 256] = {
    let mut pieces = [None; 256];
    pieces[b'N' as usize] = Some(Role::Knight);
    pieces[b'B' as usize] = Some(Role::Bishop);
    pieces[b'R' as usize] = Some(Role::Rook);
    pieces[b'Q' as usize] = Some(Role::Queen);
    pieces[b'K' as usize] = Some(Role::King);
    pieces
};

fn choice(letter: u8) -> Option<Promotion> {
    let mut choices = Promotion::ALL.into_iter();
    choices.find(|choice| choice.role().letter() == char::from(letter))
}

/// The squares that fit what stands between a piece's letter and its destination.
#[inline(always)]
fn origins(text: &[u8]) -> Option<SquareSet> {
    match *text.strip_suffix(b"x").unwrap_or(text) {
        [] => Some(SquareSet::ALL),
        [file @ b'a'..=b'h'] => Some(SquareSet::from_bits(0x0101_0101_0101_0101 << (file - b'a'))),
        [rank @ b'1'..=b'8'] => Some(SquareSet::from_bits(0xff << (8 * (rank - b'1')))),
        [file, rank] => square(file, rank).map(SquareSet::of),
        _ => None,
    }
}
