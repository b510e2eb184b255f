//! Where each kind of piece likes to stand.

use super::geometry::{advance, inwardness};
use super::worth::{Worth, worth};
use crate::board::{Piece, Square};

/// For each kind of piece from pawn to king, each rank from its own side's first.
#[rustfmt::skip]
const RANKS: [[Worth; 8]; 6] = [
    [worth(0, 0), worth(1, 1), worth(-5, 3), worth(4, -3), worth(10, -11), worth(-5, 23), worth(2, 78), worth(0, 0)],
    [worth(-16, -17), worth(-4, -8), worth(0, -1), worth(4, 12), worth(15, 15), worth(9, 7), worth(-18, -2), worth(-44, -23)],
    [worth(-11, -12), worth(-2, -13), worth(0, 2), worth(5, 15), worth(7, 9), worth(-11, 11), worth(-42, 25), worth(-58, 25)],
    [worth(9, -11), worth(-2, -8), worth(-17, 0), worth(3, 6), worth(9, 13), worth(18, 13), worth(19, 12), worth(13, 22)],
    [worth(1, -38), worth(3, -16), worth(-3, 3), worth(-3, 22), worth(4, 29), worth(11, 25), worth(18, 13), worth(17, -12)],
    [worth(0, 0), worth(-25, 14), worth(-51, 30), worth(-72, 42), worth(-82, 54), worth(-75, 66), worth(-65, 58), worth(-59, 32)],
];

/// The same for the files, from the edge inwards.
#[rustfmt::skip]
const FILES: [[Worth; 4]; 6] = [
    [worth(-8, 6), worth(0, 2), worth(5, -3), worth(3, -6)],
    [worth(-13, -7), worth(3, -3), worth(5, 1), worth(5, 10)],
    [worth(-4, -17), worth(2, -2), worth(2, 3), worth(-2, 16)],
    [worth(-5, 0), worth(-4, 4), worth(6, -2), worth(3, -1)],
    [worth(-9, -7), worth(5, -7), worth(7, -4), worth(-1, 16)],
    [worth(-7, -18), worth(14, 3), worth(-2, 8), worth(-4, 8)],
];

/// What a piece gains by standing on this rank and this file.
pub(super) fn post(piece: Piece, square: Square) -> Worth {
    let role = piece.role as usize;
    RANKS[role][advance(square, piece.color) as usize] + FILES[role][inwardness(square) as usize]
}
