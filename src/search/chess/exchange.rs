//! What a capture wins, once both sides have taken back on that square all they care to.

use crate::board::{Color, Move, Role, Rules, Square, SquareSet};
use crate::chess::FastPosition;
use crate::chess::fast::Bitboards;

/// Round prices, so that bishop for knight is an even trade. No gain makes up for a king.
const PRICES: [i32; 6] = [100, 325, 325, 500, 1000, 100_000];

/// The material that a capture or promotion wins. Pins are overlooked.
pub(super) fn gain(position: &FastPosition, mv: Move) -> Option<i32> {
    let (board, promoted) = (position.board(), mv.promotes_to());
    let is_capture = mv.is_capture(board);
    if !is_capture && promoted.is_none() {
        return None;
    }
    let from = mv.from.square()?;
    let (mover, boards) = (board[from]?, position.bitboards());
    let victim = board[mv.to].map_or(Role::Pawn, |piece| piece.role);
    let arrives = promoted.unwrap_or(mover.role);
    let won = price(victim) * i32::from(is_capture) + price(arrives) - price(mover.role);
    let occupied = boards.occupied() - SquareSet::of(from);
    Some(won - recapture(boards, mv.to, arrives, !mover.color, occupied))
}

/// The material that the opponent wins by taking a piece that has made a quiet move.
pub(super) fn risk(position: &FastPosition, mv: Move) -> i32 {
    let (Some(from), Some(mover)) = (mv.from.square(), position.piece_at(mv.from)) else {
        return 0;
    };
    let boards = position.bitboards();
    let occupied = boards.occupied() - SquareSet::of(from);
    recapture(boards, mv.to, mover.role, !mover.color, occupied)
}

/// What `side` wins by taking the `victim` with its cheapest piece, or by declining to.
fn recapture(boards: &Bitboards, at: Square, victim: Role, side: Color, left: SquareSet) -> i32 {
    let attackers = boards.attackers(at, side, left) & left;
    if attackers.is_empty() {
        return 0;
    }
    let taker = |role| Some((role, (attackers & boards.role(role)).first()?));
    Role::ALL
        .into_iter()
        .find_map(taker)
        .map_or(0, |(role, from)| {
            let lost = recapture(boards, at, role, !side, left - SquareSet::of(from));
            (price(victim) - lost).max(0)
        })
}

fn price(role: Role) -> i32 {
    PRICES[role as usize]
}
