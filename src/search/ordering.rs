//! Guessing the best move, since alpha-beta saves most when that is tried first.

use super::alpha_beta::Search;
use super::records::Arrival;
use super::{Score, Searchable};
use crate::board::Move;

/// How likely a move is to be the best. Only the order of two promises means anything.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Promise(i32);

/// No gain and no record is enough to lift a move from one band of promise to the next.
const BAND: i32 = 10_000;

/// Moves that wait to be tried. The first few usually settle the matter, so it is quicker
/// to look for the likeliest each time than to sort them all.
pub(super) struct Queue(Vec<(Promise, Move)>);

impl Queue {
    /// Drops the moves that neither win material nor have refuted a line of this length.
    pub(super) fn drop_dull(&mut self) {
        self.0.retain(|&(promise, _)| promise >= Promise(BAND));
    }
}

impl Iterator for Queue {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let likeliest = self.0.iter().map(|&(promise, _)| promise).max()?;
        let place = self.0.iter().position(|entry| entry.0 == likeliest)?;
        Some(self.0.swap_remove(place).1)
    }
}

impl Search {
    /// The moves, likeliest first. Likeliest of all is the one `remembered` as best here.
    pub(super) fn in_order(
        &self,
        position: &impl Searchable,
        moves: Vec<Move>,
        remembered: Option<Move>,
    ) -> Queue {
        let killer = self.here().killer;
        let records = self.memory.records.after(self.last_moves());
        let promise = |mv| match position.gain(mv) {
            _ if Some(mv) == remembered => Promise(3 * BAND),
            Some(Score(gain @ 0..)) => Promise(2 * BAND + gain),
            None if Some(mv) == killer => Promise(BAND),
            None => Promise(records.of(Arrival::of(position, mv))),
            Some(Score(loss)) => Promise(-BAND + loss),
        };
        Queue(moves.into_iter().map(|mv| (promise(mv), mv)).collect())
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
        self.here_mut().killer = Some(mv);
        let records = self.memory.records.after(self.last_moves());
        let points = 24 * i32::from(depth);
        records.credit(Arrival::of(position, mv), points);
        for &other in failed.iter().filter(|mv| !mv.is_capture(position.board())) {
            records.credit(Arrival::of(position, other), -points);
        }
    }

    /// How well a quiet move has done, above all after the moves that led here.
    pub(super) fn record(&self, position: &impl Searchable, mv: Move) -> i32 {
        let records = self.memory.records.after(self.last_moves());
        records.of(Arrival::of(position, mv))
    }

    fn last_moves(&self) -> [Arrival; 2] {
        [1, 2].map(|back| self.trail[self.line.len().saturating_sub(back)].tried)
    }
}
