//! Gambles that spend less time on what is unlikely to matter, and so buy depth.
//!
//! Alpha-beta alone never changes the answer. Any of these may, now and then.

use super::alpha_beta::{Search, after};
use super::ordering::Queue;
use super::records::Arrival;
use super::window::Window;
use super::{Score, Searchable};
use crate::board::Move;

/// How much one quiet move can be expected to change the score, at most.
const SWING: i32 = 90;
/// With more plies to go than this, too much can happen to judge by looks.
const NEAR_THE_END: u8 = 6;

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
        let surplus = self.here().looks - window.beta;
        let doubt = SWING * i32::from(depth) - if self.is_improving() { 60 } else { 0 };
        if depth <= NEAR_THE_END && surplus >= Score(doubt) {
            return Some(window.beta);
        }
        if depth < 2 || surplus < Score::DRAW {
            return None;
        }
        // If I could let you move twice and still be too well off, a real move would do too.
        let depth = depth.saturating_sub(4 + depth / 5);
        self.here_mut().tried = Arrival::default();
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
        self.here_mut().tried = Arrival::of(position, mv);
        let (next, full) = (after(position, mv), depth - 1);
        if tried == 0 {
            return Some(self.reply(&next, full, window).await);
        }
        let is_dull = !next.in_check()
            && !position.in_check()
            && position.gain(mv).is_none_or(|gain| gain < Score::DRAW);
        if is_dull && may_gamble(position, window) && self.is_hopeless(position, mv, depth, window)
        {
            return None;
        }
        let saving = if is_dull {
            self.saving(position, mv, tried, depth, window)
        } else {
            0
        };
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

    /// Whether so many moves have been `tried` that the dull ones left can be passed over.
    pub(super) fn has_seen_enough(
        &self,
        position: &impl Searchable,
        tried: usize,
        depth: u8,
        window: Window,
    ) -> bool {
        let plenty = 3 + usize::from(depth).pow(2);
        let enough = if self.is_improving() {
            plenty
        } else {
            plenty / 2
        };
        tried >= enough && may_gamble(position, window)
    }

    /// Whether a dull move gives away more, or starts from further behind, than the plies
    /// that are left could make up for.
    fn is_hopeless(&self, position: &impl Searchable, mv: Move, depth: u8, window: Window) -> bool {
        let plies = i32::from(depth);
        let deficit = window.alpha - self.here().looks;
        match position.gain(mv) {
            Some(gain) => -gain > Score(SWING * plies),
            None if depth <= NEAR_THE_END && deficit >= Score(SWING * (plies + 1)) => true,
            None => position.risk(mv) > Score(20 * plies * plies),
        }
    }

    /// How many plies to take off a dull move: more, the later it comes and the deeper the
    /// search, and fewer if it has a good record.
    fn saving(
        &self,
        position: &impl Searchable,
        mv: Move,
        tried: usize,
        depth: u8,
        window: Window,
    ) -> u8 {
        if depth < 3 || tried < 2 {
            return 0;
        }
        // Whole numbers, unlike logarithms of floats, come out the same on every machine.
        let doublings = |number: usize| (number as u64).pow(4).ilog2() as i32;
        let lateness = (64 + doublings(depth.into()) * doublings(tried + 1)) / 75;
        let plies = lateness + i32::from(!self.is_improving())
            - i32::from(!window.is_slit())
            - self.record(position, mv) / 600;
        plies.clamp(0, i32::from(depth) - 2) as u8
    }

    /// Whether things look better for the side to move than on its last turn.
    fn is_improving(&self) -> bool {
        let ply = self.line.len();
        ply <= 2 || self.trail[ply].looks > self.trail[ply - 2].looks
    }

    /// Puts captures in order, without those that lose material or fall far short of
    /// the `deficit`. In check, every way out is kept.
    pub(super) fn worth_playing_out<R: Searchable>(
        &self,
        position: &R,
        mut moves: Vec<Move>,
        deficit: Score,
    ) -> Queue {
        if !position.in_check() {
            let needed = (deficit - Score(2 * SWING)).max(Score::DRAW);
            moves.retain(|&mv| position.gain(mv).is_none_or(|gain| gain >= needed));
        }
        self.in_order(position, moves, None)
    }
}

/// Never on the line that we expect to be played, nor with a mate in sight.
fn may_gamble(position: &impl Searchable, window: Window) -> bool {
    window.is_slit() && !window.beta.is_decisive() && position.is_calm()
}
