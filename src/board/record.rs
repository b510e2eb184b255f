//! A game as it is written down.

use super::{Laws, MoveTree, Outcome};

/// Rules whose games can be written down and played through again.
pub trait Replay: Laws {
    /// The number that the next move has on a score sheet.
    fn move_number(&self) -> u32 {
        1
    }

    /// The position after a null move, if one makes sense here.
    fn pass(&self) -> Option<Self> {
        None
    }
}

/// Who played, from where, and every move with its variations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<R> {
    /// Names and values, such as `White` and a player's name, in the order given.
    /// `Result` is among them; the start position is not.
    pub tags: Vec<(String, String)>,
    /// The position before the first move.
    pub start: R,
    /// What was played, and what might have been.
    pub moves: MoveTree,
    /// The resignation, or the draw claimed or agreed, that ended the main line.
    pub decision: Option<Outcome>,
}

impl<R> Record<R> {
    /// A record with no tags and no moves.
    pub fn new(start: R) -> Record<R> {
        Record {
            tags: Vec::new(),
            start,
            moves: MoveTree::default(),
            decision: None,
        }
    }

    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(key, _)| key == name)?;
        Some(value)
    }
}
