//! The transposition table: what was found out about positions already searched.

use std::cell::Cell;
use std::rc::Rc;

use super::Score;
use super::records::Records;
use super::window::Window;
use crate::board::Move;

/// Notes on positions, so that one which is reached by two orders of moves is searched
/// once. A clone shares the notes, which lets one search begin where the last left off.
#[derive(Clone)]
pub struct Memory {
    notes: Rc<[Cell<Option<Note>>]>,
    pub(super) records: Records,
}

#[derive(Clone, Copy)]
struct Note {
    key: u64,
    depth: u8,
    best: Move,
    score: Score,
    bound: Bound,
}

/// A search that ends outside its window has learnt only half the truth.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    AtMost,
    Exactly,
    AtLeast,
}

impl Note {
    /// Whether this is enough to say on which side of a window the true score lies.
    fn answers(self, window: Window) -> bool {
        match self.bound {
            Bound::AtMost => self.score <= window.alpha,
            Bound::Exactly => true,
            Bound::AtLeast => self.score >= window.beta,
        }
    }
}

impl Memory {
    /// An empty memory that takes up this many bytes, or has room for one position.
    pub fn new(bytes: usize) -> Memory {
        let room = (bytes / size_of::<Option<Note>>()).max(1);
        Memory {
            notes: std::iter::repeat_n(Cell::new(None), room).collect(),
            records: Records::new(),
        }
    }

    /// Many positions share each slot, and the latest has it.
    fn slot(&self, key: u64) -> &Cell<Option<Note>> {
        // Scaling the key down to the length is quicker than dividing by it.
        &self.notes[((u128::from(key) * self.notes.len() as u128) >> 64) as usize]
    }

    fn recall(&self, key: u64) -> Option<Note> {
        self.slot(key).get().filter(|note| note.key == key)
    }

    /// Writes down what a search to `depth` found, when it was asked about `window`.
    pub(super) fn note(&self, key: u64, depth: u8, window: Window, best: Move, score: Score) {
        let (bound, best) = if score <= window.alpha {
            // When every move falls short, which fell least is mostly chance.
            (Bound::AtMost, self.best_move(key).unwrap_or(best))
        } else if score >= window.beta {
            (Bound::AtLeast, best)
        } else {
            (Bound::Exactly, best)
        };
        self.slot(key).set(Some(Note {
            key,
            depth,
            best,
            score,
            bound,
        }));
    }

    /// The score, if an earlier search went deep enough and answers the same question.
    ///
    /// A note does not say how its position was reached, so it may hide a repetition.
    /// The line that we expect to be played is therefore always searched afresh.
    pub(super) fn settles(&self, key: u64, depth: u8, window: Window) -> Option<Score> {
        let note = self
            .recall(key)
            .filter(|note| window.is_slit() && note.depth >= depth)?;
        note.answers(window).then_some(note.score)
    }

    /// The move that was best here. Two positions may share a key, so it may be illegal.
    pub(super) fn best_move(&self, key: u64) -> Option<Move> {
        self.recall(key).map(|note| note.best)
    }
}
