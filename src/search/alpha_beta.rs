//! Looking ahead: my best move is the one that leaves you the worst best move.

use std::rc::Rc;

use super::meter::Meter;
use super::records::Arrival;
use super::window::Window;
use super::{Effort, Memory, Score, Searchable};
use crate::board::Move;

/// No line is followed for more plies than this, however many checks prolong it.
pub(super) const LONGEST_LINE: usize = 96;

/// What the search left behind when it was last this many plies deep.
#[derive(Clone, Copy, Default)]
pub(super) struct Footprint {
    /// How the position looked, before any move was tried.
    pub(super) looks: Score,
    /// The move that is being tried.
    pub(super) tried: Arrival,
    /// The quiet move that last refuted a line of this length.
    pub(super) killer: Option<Move>,
}

/// What a search keeps as it goes.
pub(super) struct Search {
    pub(super) effort: Effort,
    pub(super) meter: Rc<Meter>,
    pub(super) memory: Memory,
    /// Something about each ply of the line being searched.
    pub(super) trail: [Footprint; LONGEST_LINE + 1],
    /// The key of each position in the game so far.
    pub(super) past: Vec<u64>,
    /// The key of each position on the way from there to the one being searched.
    pub(super) line: Vec<u64>,
}

impl Search {
    /// What a position is worth to the side to move, looking `depth` plies ahead.
    pub(super) async fn alpha_beta<R: Searchable>(
        &mut self,
        position: &R,
        depth: u8,
        window: Window,
    ) -> Score {
        let key = position.key();
        // A check has few answers, so it costs little to see what comes of it.
        let depth = depth.saturating_add(position.in_check().into());
        let is_repetition = self.is_repetition(key);
        if !is_repetition && (depth == 0 || self.line.len() >= LONGEST_LINE) {
            return self.quiesce(position, self.effort.exchanges, window).await;
        }
        self.meter.tick().await;
        if is_repetition {
            return Score::DRAW;
        }
        let known = verdict(position).or(window.out_of_reach());
        if let Some(score) = known.or(self.memory.settles(key, depth, window)) {
            return score;
        }
        // With no idea which move is best, look less far: the next round will know.
        let depth = depth - u8::from(depth >= 4 && self.memory.best_move(key).is_none());
        self.line.push(key);
        self.here_mut().looks = position.evaluate();
        let score = match self.shortcut(position, depth, window).await {
            Some(score) => score,
            None => self.try_moves(position, depth, window).await,
        };
        self.line.pop();
        score
    }

    /// The footprint of the position being searched.
    pub(super) fn here(&self) -> &Footprint {
        &self.trail[self.line.len()]
    }

    pub(super) fn here_mut(&mut self) -> &mut Footprint {
        &mut self.trail[self.line.len()]
    }

    /// Once is enough: whoever chose to come back here can choose to again.
    fn is_repetition(&self, key: u64) -> bool {
        self.line.contains(&key) || self.past.contains(&key)
    }

    /// Tries the moves in turn, until one is so good that the rest cannot matter.
    pub(super) async fn try_moves<R: Searchable>(
        &mut self,
        position: &R,
        depth: u8,
        asked: Window,
    ) -> Score {
        let (mut window, mut best, mut failed) = (asked, None, Vec::new());
        let remembered = self.memory.best_move(position.key());
        let mut queue = self.in_order(position, position.legal_moves(), remembered);
        while let Some(mv) = queue.next() {
            let Some(score) = self
                .try_move(position, mv, failed.len(), depth, window)
                .await
            else {
                continue;
            };
            if best.is_none_or(|(_, so_far)| score > so_far) {
                best = Some((mv, score));
            }
            if window.raise(score) {
                self.learn(position, mv, &failed, depth);
                break;
            }
            failed.push(mv);
            if self.has_seen_enough(position, failed.len(), depth, window) {
                queue.drop_dull();
            }
        }
        let Some((mv, score)) = best else {
            return without_a_move(position);
        };
        self.memory.note(position.key(), depth, asked, mv, score);
        score
    }

    /// What `next` is worth to the side that has just moved there.
    pub(super) async fn reply<R: Searchable>(
        &mut self,
        next: &R,
        depth: u8,
        window: Window,
    ) -> Score {
        // A future that held itself would have no end to its size, hence the box.
        let search = Box::pin(self.alpha_beta(next, depth, window.later()));
        search.await.earlier()
    }

    /// What a position is worth once up to `plies` captures have been played out.
    async fn quiesce<R: Searchable>(&self, position: &R, plies: u8, window: Window) -> Score {
        self.meter.tick().await;
        match verdict(position) {
            Some(score) => score,
            None if plies == 0 => position.evaluate(),
            None => self.play_out(position, plies, window).await,
        }
    }

    /// Tries the captures, or in check every way out.
    async fn play_out<R: Searchable>(&self, position: &R, plies: u8, mut window: Window) -> Score {
        let (mut best, moves) = if position.in_check() {
            (-Score::WON, position.legal_moves())
        } else {
            // Nobody has to capture, so the position is worth at least what it is now.
            let standing = position.evaluate();
            if window.raise(standing) {
                return standing;
            }
            (standing, position.captures())
        };
        for mv in self.worth_playing_out(position, moves, window.alpha - best) {
            let next = after(position, mv);
            let search = Box::pin(self.quiesce(&next, plies - 1, window.later()));
            best = best.max(search.await.earlier());
            if window.raise(best) {
                break;
            }
        }
        best
    }
}

pub(super) fn after<R: Searchable>(position: &R, mv: Move) -> R {
    let mut next = position.clone();
    next.play(mv);
    next
}

fn verdict(position: &impl Searchable) -> Option<Score> {
    Some(Score::of(position.verdict()?, position.turn()))
}

/// Mate or stalemate, in chess. The rules know which.
fn without_a_move(position: &impl Searchable) -> Score {
    let outcome = position.outcome();
    outcome.map_or(Score::DRAW, |outcome| Score::of(outcome, position.turn()))
}
