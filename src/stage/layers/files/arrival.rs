//! Changing one game for another, under the other layers' feet.

use std::time::Duration;

use super::BookTable;
use crate::notation::{Recordable, Scorebook};
use crate::stage::{Command, Input};

/// An input that changes nothing, but gives a layer another turn after the rest.
pub(super) const NUDGE: Input = Input::Elapsed(Duration::ZERO);

/// A game that goes on the board once the other layers have put away the last.
#[derive(Clone, Debug, Default)]
pub(super) struct Arrival<R>(Option<Scorebook<R>>);

impl<R: Recordable> Arrival<R> {
    /// To the other layers, any other game is a new game: an offer of a draw lapses, say.
    pub(super) fn begin(&mut self, book: Scorebook<R>, table: &mut BookTable<R>) {
        // The old game has been dealt with, and must not be put away for undo as well.
        table.rules = Scorebook::default();
        table.send(Input::Command(Command::New));
        self.0 = Some(book);
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    /// Waits until nothing more is said about the old game, and then brings on the new.
    pub(super) fn go_on(&mut self, input: &Input, table: &mut BookTable<R>) {
        if *input == NUDGE && table.pending.is_empty() {
            table.rules = self.0.take().unwrap_or_default();
        }
        if !table.pending.contains(&NUDGE) {
            table.send(NUDGE);
        }
    }
}
