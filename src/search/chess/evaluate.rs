//! A guess at who is winning, made without trying a single move.

use super::geometry::count;
use super::threats::{Cover, threats};
use super::worth::Worth;
use super::{endings, king, pawns, pieces};
use crate::board::{Color, Role};
use crate::chess::fast::Bitboards;
use crate::search::Score;

/// It is worth something to be the one who moves next.
const INITIATIVE: i32 = 15;
/// The [`crowding`] of the starting position.
const FULL_BOARD: i32 = 24;

/// All that the side to move has, less all that its opponent has.
pub(super) fn evaluate(boards: &Bitboards) -> Score {
    let us = boards.turn();
    let (our_pieces, ours) = pieces::pieces(boards, us);
    let (their_pieces, theirs) = pieces::pieces(boards, !us);
    let Worth { early, late } = our_pieces + assets(boards, us, &ours, &theirs)
        - (their_pieces + assets(boards, !us, &theirs, &ours));
    let crowding = crowding(boards);
    let lead = (early * crowding + late * (FULL_BOARD - crowding)) / FULL_BOARD;
    Score(endings::temper(boards, lead) + INITIATIVE)
}

/// What a side has besides its pieces, given the squares that it and its opponent cover.
fn assets(boards: &Bitboards, side: Color, ours: &Cover, theirs: &Cover) -> Worth {
    pawns::pawns(boards, side, theirs)
        + king::king(boards, side)
        + threats(boards, side, ours, theirs)
}

/// How far the game is from its ending: 1 for a knight or bishop, 2 for a rook, 4 for a queen.
fn crowding(boards: &Bitboards) -> i32 {
    let minors = count(boards.role(Role::Knight) | boards.role(Role::Bishop));
    let majors = 2 * count(boards.role(Role::Rook)) + 4 * count(boards.role(Role::Queen));
    (minors + majors).min(FULL_BOARD)
}
