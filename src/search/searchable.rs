//! What the search needs to know about a game, beyond its rules.

use super::Score;
use crate::board::{Move, Outcome, Replay};

/// A position in a game that the computer can play.
///
/// The first two methods are enough for a good game. The rest let a search go deeper
/// in the same time.
pub trait Searchable: Replay + Send + Sync {
    /// How good the position looks for the side to move, without trying any move.
    fn evaluate(&self) -> Score;

    /// A well-scrambled number that is equal for positions which repeat each other.
    fn key(&self) -> u64;

    /// How the game has ended here, if it has. This is asked of every position, so it may
    /// leave out an ending that comes of having no move: the search finds those itself.
    fn verdict(&self) -> Option<Outcome> {
        self.outcome()
    }

    /// The moves that must be played out before [`evaluate`](Searchable::evaluate) can
    /// be believed.
    fn captures(&self) -> Vec<Move> {
        Vec::new()
    }

    /// What a capture seems to win, or lose. A quiet move has no gain.
    fn gain(&self, _mv: Move) -> Option<Score> {
        None
    }

    /// What a quiet move seems to lose, by putting a piece where it can be taken.
    fn risk(&self, _mv: Move) -> Score {
        Score::DRAW
    }

    /// Whether the side to move faces a threat that it must answer at once.
    fn in_check(&self) -> bool {
        false
    }

    /// Whether the side to move surely has some move that is better than doing nothing.
    fn is_calm(&self) -> bool {
        false
    }
}
