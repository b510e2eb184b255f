//! Knights, bishops, rooks and queens: a piece is worth what it can do.

use super::geometry::{advance, ahead, beside, count, file_of, pawn_cover, pushed};
use super::posts::post;
use super::threats::Cover;
use super::worth::{Worth, material, worth};
use crate::board::{Color, Piece, Role, Square, SquareSet};
use crate::chess::fast::Bitboards;
use crate::chess::fast::tables::attacks;

/// Each kind of piece, how many safe squares it usually has, and the worth of one more.
const FREEDOM: [(Role, i32, Worth); 4] = [
    (Role::Knight, 5, worth(3, 3)),
    (Role::Bishop, 6, worth(3, 1)),
    (Role::Rook, 6, worth(1, 3)),
    (Role::Queen, 12, worth(2, 7)),
];
/// For each square short of three: a piece with nowhere to go is easily lost.
const CRAMPED: Worth = worth(-5, -12);
/// Two bishops reach every square between them.
const BISHOP_PAIR: Worth = worth(18, 75);
/// A knight or bishop that shelters just behind a pawn.
const SHELTERED: Worth = worth(5, 17);
/// A knight well forward, which a pawn defends and no pawn can chase away.
const OUTPOST: Worth = worth(30, 12);
/// A rook with none of its own pawns on its file.
const HALF_OPEN_FILE: Worth = worth(13, 23);
/// A rook with no pawn at all on its file.
const OPEN_FILE: Worth = worth(48, 4);

/// All of one side's pieces, and the squares that the side covers.
pub(super) fn pieces(boards: &Bitboards, side: Color) -> (Worth, Cover) {
    let mut cover = Cover::new(boards, side);
    let (in_the_way, occupied) = (boards.pieces(side, Role::Pawn), boards.occupied());
    let safe = !(in_the_way | boards.role(Role::King) | pawn_cover(boards, !side));
    let mut total = BISHOP_PAIR * boards.pieces(side, Role::Bishop).has_several().into();
    for (role, usual, one_more) in FREEDOM {
        let piece = Piece::new(side, role);
        for square in boards.pieces(side, role) {
            let reach = attacks(piece, square, occupied);
            let freedom = count(reach & safe);
            total += material(role) + post(piece, square) + among_pawns(boards, piece, square);
            total += one_more * (freedom - usual) + CRAMPED * (3 - freedom).max(0);
            cover.add(role, reach);
        }
    }
    (total, cover)
}

/// What the pawns around it do for a piece.
fn among_pawns(boards: &Bitboards, piece: Piece, square: Square) -> Worth {
    let side = piece.color;
    let [ours, theirs] = [side, !side].map(|side| boards.pieces(side, Role::Pawn));
    let shelter = SHELTERED
        * pushed(SquareSet::of(square), side)
            .meets(ours | theirs)
            .into();
    match piece.role {
        Role::Knight => {
            let is_outpost = advance(square, side) >= 3
                && pawn_cover(boards, side).contains(square)
                && !theirs.meets(beside(ahead(square, side)));
            shelter + OUTPOST * is_outpost.into()
        }
        Role::Bishop => shelter,
        Role::Rook if !(ours | theirs).meets(file_of(square)) => OPEN_FILE,
        Role::Rook if !ours.meets(file_of(square)) => HALF_OPEN_FILE,
        _ => Worth::default(),
    }
}
