//! The range of scores that could still change anybody's mind.

use super::Score;

/// Outside these two scores, it is enough to know on which side the true one lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    /// The side to move can get this much another way.
    pub(super) alpha: Score,
    /// The opponent can hold it to this much another way.
    pub(super) beta: Score,
}

impl Window {
    /// Any score above `alpha` matters.
    pub(super) fn above(alpha: Score) -> Window {
        let beta = Score::INFINITE;
        Window { alpha, beta }
    }

    /// A window with no score inside. It asks only "better than `alpha`, or not?",
    /// which is the quickest question to answer.
    pub(super) fn slit(alpha: Score) -> Window {
        let beta = alpha + Score(1);
        Window { alpha, beta }
    }

    pub(super) fn is_slit(self) -> bool {
        self.beta - self.alpha == Score(1)
    }

    /// The same window as the opponent sees it, after one more move.
    pub(super) fn later(self) -> Window {
        Window {
            alpha: self.beta.later(),
            beta: self.alpha.later(),
        }
    }

    /// Once a mate has been found, no line that is already longer can improve on it. The
    /// nearest possible score is then answer enough.
    pub(super) fn out_of_reach(self) -> Option<Score> {
        let (worst, best) = (-Score::WON, Score::WON - Score(1));
        (self.alpha >= best || self.beta <= worst).then(|| self.alpha.clamp(worst, best))
    }

    /// Takes note that the side to move can get `score`. Says whether that is more than
    /// the opponent will allow, so that no other move need be tried.
    pub(super) fn raise(&mut self, score: Score) -> bool {
        self.alpha = self.alpha.max(score);
        self.alpha >= self.beta
    }
}
