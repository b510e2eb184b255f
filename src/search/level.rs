//! Five opponents, from one search.

use std::fmt;
use std::str::FromStr;

use super::{Effort, Score, Searchable, Seed, Situation};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Takes what it can, and never asks what you will do next.
    Beginner = 1,
    /// Sees your reply, and no further.
    #[default]
    Casual,
    /// Sees short combinations, but is careless of small things.
    Club,
    /// Punishes most mistakes.
    Strong,
    /// As well as it can in a few seconds.
    Best,
}

/// For how many moves of a game the computer picks freely among the good ones.
const OPENING_MOVES: u32 = 4;
const OPENING_WHIM: Score = Score(30);

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Level] = &[
        Level::Beginner,
        Level::Casual,
        Level::Club,
        Level::Strong,
        Level::Best,
    ];

    /// From 1 to 5.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// How hard this level thinks about the next move of a game.
    pub fn effort<R: Searchable>(self, situation: &Situation<R>, seed: Seed) -> Effort {
        let (depth, exchanges, nodes, whim) = match self {
            Level::Beginner => (1, 0, 1_000, 120),
            Level::Casual => (2, 2, 2_000, 120),
            Level::Club => (64, 12, 4_000, 50),
            Level::Strong => (64, 12, 30_000, 10),
            Level::Best => (64, 12, 1_000_000, 0),
        };
        let least = if situation.moves_made() < OPENING_MOVES {
            OPENING_WHIM
        } else {
            Score(0)
        };
        Effort {
            depth,
            exchanges,
            nodes,
            whim: Score(whim).max(least),
            seed,
        }
    }
}

/// The level's name: `beginner`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["beginner", "casual", "club", "strong", "best"][*self as usize - 1])
    }
}

/// Text that is neither the number nor the name of a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level: they go from 1 (beginner) to 5 (best)")]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let is_meant = |level: &Level| {
            text.parse() == Ok(level.number()) || text.eq_ignore_ascii_case(&level.to_string())
        };
        let level = Level::ALL.iter().copied().find(is_meant);
        level.ok_or_else(|| ParseLevelError(text.to_owned()))
    }
}
