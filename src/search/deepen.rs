//! The top of the search: one ply ahead, then two, then three, for as long as there is time.

use super::alpha_beta::{Search, after};
use super::window::Window;
use super::{Score, Searchable, Thought};
use crate::board::Move;

/// With a lead like this the task is to finish the game, and whims would get in the way.
const WINNING: Score = Score(400);

impl Search {
    /// Chooses among `moves`, and reports each time that it knows better.
    pub(super) async fn deepen<R: Searchable>(
        mut self,
        position: R,
        mut moves: Vec<Move>,
        report: impl Fn(Thought),
    ) {
        self.line.push(position.key());
        self.here_mut().looks = position.evaluate();
        let mut score = Score::DRAW;
        for depth in 1..=self.effort.depth {
            let has_whims = score < WINNING;
            let mut to_beat = -Score::INFINITE;
            for tried in 0..moves.len() {
                let mv = moves[tried];
                let whim = Score(self.whim(&position, mv).0 * i32::from(has_whims));
                let window = Window::above(plus(to_beat, -whim));
                if let Some(found) = self.try_move(&position, mv, tried, depth, window).await
                    && found > window.alpha
                {
                    (score, to_beat) = (found, plus(found, whim));
                    // The next round starts with the best move, so a round that is cut
                    // short can only have improved on it.
                    moves[..=tried].rotate_right(1);
                    report(self.thought(&position, mv, score, depth));
                }
            }
            let is_settled = |moves: i32| 4 * moves.abs() < depth.into();
            if score.moves_to_win().is_some_and(is_settled) {
                return;
            }
        }
    }

    /// How much the computer happens to like this move, whatever its merits.
    fn whim(&self, position: &impl Searchable, mv: Move) -> Score {
        let roll = self.effort.seed.with(after(position, mv).key()).0;
        Score((roll % (self.effort.whim.0.unsigned_abs() as u64 + 1)) as i32)
    }

    /// Follows the best moves through the memory, to say what is expected to happen.
    fn thought<R: Searchable>(&self, position: &R, best: Move, score: Score, depth: u8) -> Thought {
        let (mut position, mut sequel) = (after(position, best), Vec::new());
        while sequel.len() + 1 < depth.into()
            && let Some(mv) = self.memory.best_move(position.key())
            && position.try_play(mv).is_ok()
        {
            sequel.push(mv);
        }
        Thought {
            best,
            sequel,
            score,
            depth,
        }
    }
}

/// No whim makes a slow mate look like a quick one.
fn plus(score: Score, whim: Score) -> Score {
    if score.is_decisive() {
        score
    } else {
        score + whim
    }
}
