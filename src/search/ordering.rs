//! Guessing the best move, since alpha-beta saves most when that is tried first.

use std::cell::Cell;
use std::cmp::Reverse;
use std::rc::Rc;

use super::alpha_beta::Search;
use super::{Score, Searchable};
use crate::board::{Color, Move, Place};

/// Why a move might be good, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Promise {
    /// A capture that loses material.
    Loses(Score),
    /// A quiet move, with its record in other positions.
    Quiet(i32),
    /// The quiet move that last refuted a line of this length.
    Killer,
    /// A capture that wins material, or trades evenly.
    Wins(Score),
}

/// The 64 squares, and the six kinds of piece in a hand.
const ORIGINS: usize = 70;
/// No record grows beyond this, so that old news fades.
const BEST_RECORD: i32 = 1024;

/// How well each side's quiet moves have done, in whatever position. A clone shares them.
#[derive(Clone)]
pub(super) struct Records(Rc<[Cell<i32>]>);

impl Records {
    pub(super) fn new() -> Records {
        Records(vec![Cell::new(0); 2 * ORIGINS * 64].into())
    }

    fn credit(&self, side: Color, mv: Move, points: i32) {
        self.0[slot(side, mv)]
            .update(|record| record + points - record * points.abs() / BEST_RECORD);
    }
}

impl Search {
    /// The moves, likeliest first. Likeliest of all is the one that was best here before.
    pub(super) fn in_order(&self, position: &impl Searchable, mut moves: Vec<Move>) -> Vec<Move> {
        let remembered = self.memory.best_move(position.key());
        moves.sort_by_cached_key(|&mv| (Some(mv) != remembered, self.place_in_queue(position, mv)));
        moves
    }

    /// Ties go by square, so that the order in which the rules list moves changes nothing.
    pub(super) fn place_in_queue(
        &self,
        position: &impl Searchable,
        mv: Move,
    ) -> (Reverse<Promise>, usize) {
        let slot = slot(position.turn(), mv);
        let promise = match position.gain(mv) {
            Some(gain) if gain >= Score::DRAW => Promise::Wins(gain),
            Some(gain) => Promise::Loses(gain),
            None if self.killers.get(self.line.len()) == Some(&Some(mv)) => Promise::Killer,
            None => Promise::Quiet(self.memory.records.0[slot].get()),
        };
        (Reverse(promise), slot)
    }

    /// Takes note that `mv` refuted a line, after the moves in `failed` had not.
    pub(super) fn learn(
        &mut self,
        position: &impl Searchable,
        mv: Move,
        failed: &[Move],
        depth: u8,
    ) {
        if position.gain(mv).is_some() {
            return;
        }
        let points = (16 * i32::from(depth)).min(BEST_RECORD);
        self.killers[self.line.len()] = Some(mv);
        self.memory.records.credit(position.turn(), mv, points);
        for &other in failed {
            self.memory.records.credit(position.turn(), other, -points);
        }
    }
}

/// A number for each side, origin and destination.
pub(super) fn slot(side: Color, mv: Move) -> usize {
    let origin = match mv.from {
        Place::Square(square) => square.index(),
        Place::Hand(piece) => 64 + piece.role as usize,
    };
    (side as usize * ORIGINS + origin) * 64 + mv.to.index()
}
