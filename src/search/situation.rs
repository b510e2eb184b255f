//! What the computer is asked about.

use super::Searchable;
use crate::board::Game;

/// A position, and enough of its past to know a repetition.
#[derive(Clone, Debug)]
pub struct Situation<R> {
    pub(super) position: R,
    /// The key of each position that came before.
    pub(super) past: Vec<u64>,
}

impl<R: Searchable> Situation<R> {
    /// A position, and those that came before it, in any order.
    pub fn new<'a>(position: &R, earlier: impl IntoIterator<Item = &'a R>) -> Situation<R> {
        Situation {
            position: position.clone(),
            past: earlier.into_iter().map(R::key).collect(),
        }
    }

    /// Where a game stands now.
    pub fn of(game: &Game<R>) -> Situation<R> {
        Situation::new(game.position(), game.past().iter().map(|(old, _)| old))
    }

    /// How many moves each side has made, counting those before the game was set up.
    pub(crate) fn moves_made(&self) -> u32 {
        let before_this = self.position.move_number().saturating_sub(1);
        before_this.max(self.past.len() as u32 / 2)
    }
}
