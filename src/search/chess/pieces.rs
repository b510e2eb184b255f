//! Knights, bishops, rooks and queens: a piece is worth what it can do.

use super::geometry::{advance, ahead, beside, centrality, count, file_of, pawn_cover};
use super::threats::Cover;
use super::worth::{Worth, material, worth};
use crate::board::{Color, Piece, Role, Square};
use crate::chess::fast::Bitboards;
use crate::chess::fast::tables::attacks;

/// Each kind of piece, how many safe squares it usually has, and the worth of one more.
const FREEDOM: [(Role, i32, Worth); 4] = [
    (Role::Knight, 5, worth(5, 5)),
    (Role::Bishop, 6, worth(4, 5)),
    (Role::Rook, 6, worth(3, 4)),
    (Role::Queen, 12, worth(1, 3)),
];
/// For each square short of three: a piece with nowhere to go is easily lost.
const CRAMPED: Worth = worth(-6, -12);
/// Two bishops reach every square between them.
const BISHOP_PAIR: Worth = worth(30, 55);
/// A knight or bishop that has yet to come out.
const ASLEEP: Worth = worth(-12, 0);
/// A knight in the enemy's half, which a pawn defends and no pawn can chase away.
const OUTPOST: Worth = worth(25, 15);
/// For a rook, each side that has no pawn on its file, starting with its own.
const OPEN_FILE: Worth = worth(18, 6);

/// All of one side's pieces. What they attack is added to `cover` on the way.
pub(super) fn pieces(boards: &Bitboards, side: Color, cover: &mut Cover) -> Worth {
    let (in_the_way, occupied) = (boards.pieces(side, Role::Pawn), boards.occupied());
    let safe = !(in_the_way | boards.role(Role::King) | pawn_cover(boards, !side));
    let mut total = BISHOP_PAIR * boards.pieces(side, Role::Bishop).has_several().into();
    for (role, usual, one_more) in FREEDOM {
        let piece = Piece::new(side, role);
        for square in boards.pieces(side, role) {
            let reach = attacks(piece, square, occupied);
            let freedom = count(reach & safe);
            total += material(role) + post(boards, piece, square);
            total += one_more * (freedom - usual) + CRAMPED * (3 - freedom).max(0);
            cover.add(role, reach);
        }
    }
    total
}

/// What a piece gains by standing where it does.
fn post(boards: &Bitboards, piece: Piece, square: Square) -> Worth {
    let (side, central) = (piece.color, centrality(square) - 3);
    let asleep = ASLEEP * (advance(square, side) == 0).into();
    let is_clear = |side| !boards.pieces(side, Role::Pawn).meets(file_of(square));
    match piece.role {
        Role::Knight => {
            let is_outpost = advance(square, side) >= 4
                && pawn_cover(boards, side).contains(square)
                && !boards
                    .pieces(!side, Role::Pawn)
                    .meets(beside(ahead(square, side)));
            worth(5, 6) * central + asleep + OUTPOST * is_outpost.into()
        }
        Role::Bishop => worth(0, 2) * central + asleep,
        Role::Rook if is_clear(side) => OPEN_FILE * (1 + i32::from(is_clear(!side))),
        Role::Queen => worth(0, 4) * central,
        _ => Worth::default(),
    }
}
