//! Gambles that spend less time on what is unlikely to matter, and so buy depth.
//!
//! Alpha-beta alone never changes the answer. Any of these may, now and then.

use super::alpha_beta::{Search, after};
use super::window::Window;
use super::{Score, Searchable};
use crate::board::Move;

/// How much one quiet move can be expected to change the score, at most.
const SWING: i32 = 90;

impl Search {
    /// A score for a position that is so good that its moves need not be tried.
    pub(super) async fn shortcut<R: Searchable>(
        &mut self,
        position: &R,
        depth: u8,
        window: Window,
    ) -> Option<Score> {
        if !may_gamble(position, window) {
            return None;
        }
        let surplus = position.evaluate() - window.beta;
        if depth <= 5 && surplus >= Score(SWING * i32::from(depth)) {
            return Some(window.beta);
        }
        if depth < 2 || surplus < Score::DRAW {
            return None;
        }
        // If I could let you move twice and still be too well off, a real move would do too.
        let depth = depth.saturating_sub(4 + depth / 5);
        let mut score = self.reply(&position.pass()?, depth, window).await;
        // Unless every real move does harm, which a shallow look at them will show.
        if score >= window.beta && depth >= 2 {
            score = self.try_moves(position, depth, window).await;
        }
        (score >= window.beta).then_some(window.beta)
    }

    /// What a move is worth, when `tried` likelier ones have come before it. A late and
    /// quiet move gets a shallower look, or near the end of a line none at all.
    pub(super) async fn try_move<R: Searchable>(
        &mut self,
        position: &R,
        mv: Move,
        tried: usize,
        depth: u8,
        window: Window,
    ) -> Option<Score> {
        let (next, full) = (after(position, mv), depth - 1);
        if tried == 0 {
            return Some(self.reply(&next, full, window).await);
        }
        let is_dull = !next.in_check()
            && !position.in_check()
            && position.gain(mv).is_none_or(|gain| gain < Score::DRAW);
        let is_late = tried > 4 + 2 * usize::from(depth).pow(2);
        if is_dull && is_late && may_gamble(position, window) {
            return None;
        }
        let saving = if is_dull { saving(depth, tried) } else { 0 };
        let slit = Window::slit(window.alpha);
        let mut score = self.reply(&next, full - saving, slit).await;
        // A move that does better than expected has earned a proper look.
        if score > window.alpha && saving > 0 {
            score = self.reply(&next, full, slit).await;
        }
        if score > window.alpha && score < window.beta {
            score = self.reply(&next, full, window).await;
        }
        Some(score)
    }

    /// Puts captures in order, without those that lose material or fall far short of
    /// the `deficit`. In check, every way out is kept.
    pub(super) fn worth_playing_out<R: Searchable>(
        &self,
        position: &R,
        mut moves: Vec<Move>,
        deficit: Score,
    ) -> Vec<Move> {
        if !position.in_check() {
            let needed = (deficit - Score(2 * SWING)).max(Score::DRAW);
            moves.retain(|&mv| position.gain(mv).is_none_or(|gain| gain >= needed));
        }
        moves.sort_by_cached_key(|&mv| self.place_in_queue(position, mv));
        moves
    }
}

/// Never on the line that we expect to be played, nor with a mate in sight.
fn may_gamble(position: &impl Searchable, window: Window) -> bool {
    window.is_slit() && !window.beta.is_decisive() && position.is_calm()
}

/// How many plies to take off a dull move: more, the later it comes and the deeper the search.
fn saving(depth: u8, tried: usize) -> u8 {
    if depth < 3 || tried < 3 {
        return 0;
    }
    let plies = 1 + depth.ilog2() * tried.ilog2() / 6;
    (plies as u8).min(depth - 2)
}
