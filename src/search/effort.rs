//! How hard to think.

use std::hash::{BuildHasher, RandomState};

use super::Score;
use crate::chess::fast::mix;

/// The limits of a search. The same effort in the same game always finds the same move.
///
/// Start from [`Effort::to_depth`] or [`Level::effort`](super::Level::effort), and set
/// the fields that should differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// How many plies to look ahead.
    pub depth: u8,
    /// How many captures to play out beyond that.
    pub exchanges: u8,
    /// How many positions to visit.
    pub nodes: u64,
    /// How much worse than the best move the chosen one may be.
    pub whim: Score,
    /// Decides which moves the whims favour.
    pub seed: Seed,
}

impl Effort {
    /// The best move that can be found, however long it takes.
    pub const UTMOST: Effort = Effort::to_depth(64);

    /// The best move that can be seen this many plies ahead.
    pub const fn to_depth(depth: u8) -> Effort {
        Effort {
            depth,
            exchanges: 12,
            nodes: u64::MAX,
            whim: Score(0),
            seed: Seed(0),
        }
    }
}

/// Where the computer's luck comes from. The same seed gives the same games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Another one each time, by way of the luck that keeps a `HashMap` safe. A browser
    /// gives a `HashMap` none, so the time goes in too.
    pub fn random() -> Seed {
        Seed(RandomState::new().hash_one(web_time::SystemTime::now()))
    }

    /// A seed that depends on this one and on `number`, but resembles neither.
    #[must_use]
    pub fn with(self, number: u64) -> Seed {
        Seed(mix(mix(!self.0) ^ number))
    }
}
