//! Endings in which counting the pieces gives the wrong idea.

use super::geometry::{centrality, count, distance, same_colour};
use super::worth::material;
use crate::board::{Color, Role};
use crate::chess::fast::Bitboards;

/// Without pawns, it takes more than an extra knight or bishop to win.
const ENOUGH_TO_WIN: i32 = 400;

/// Corrects the `lead` of the side to move, for what can really be made of it.
pub(super) fn temper(boards: &Bitboards, lead: i32) -> i32 {
    let leader = if lead > 0 {
        boards.turn()
    } else {
        !boards.turn()
    };
    if boards.pieces(leader, Role::Pawn).is_empty() && !can_win(boards, leader) {
        lead / 8
    } else if boards.side(!leader).has_several() {
        lead * prospects(boards, leader) / 16
    } else {
        lead + lead.signum() * hunt(boards, leader)
    }
}

/// In sixteenths, how much of a lead is likely to last. It takes pawns to win, and all the
/// more when the only pieces are two bishops that can never meet.
fn prospects(boards: &Bitboards, leader: Color) -> i32 {
    let pawns = count(boards.pieces(leader, Role::Pawn));
    let pieces = boards.occupied() - boards.role(Role::Pawn) - boards.role(Role::King);
    let bishop = |side| boards.pieces(side, Role::Bishop).first();
    match (bishop(leader), bishop(!leader)) {
        (Some(ours), Some(theirs)) if count(pieces) == 2 && !same_colour(ours).contains(theirs) => {
            4 + pawns
        }
        _ => (11 + pawns).min(16),
    }
}

/// Mate is too far off to see, but it happens at the edge and needs both kings there.
fn hunt(boards: &Bitboards, hunter: Color) -> i32 {
    let (king, quarry) = (boards.king(hunter), boards.king(!hunter));
    30 * (6 - centrality(quarry)) + 20 * (7 - distance(king, quarry))
}

/// Whether pieces alone can force mate. Two knights cannot.
fn can_win(boards: &Bitboards, side: Color) -> bool {
    let force = |side| -> i32 {
        let pieces = Role::ALL[1..].iter();
        pieces
            .map(|&role| material(role).late * count(boards.pieces(side, role)))
            .sum()
    };
    let others = boards.side(side) - boards.role(Role::Knight);
    let has_few_knights_only = !others.has_several() && count(boards.side(side)) <= 3;
    force(side) - force(!side) >= ENOUGH_TO_WIN && !has_few_knights_only
}

/// Whether the pawns, rooks and queens are all gone, so that mate may be impossible.
pub(super) fn is_bare(boards: &Bitboards) -> bool {
    (boards.role(Role::Pawn) | boards.role(Role::Rook) | boards.role(Role::Queen)).is_empty()
}
