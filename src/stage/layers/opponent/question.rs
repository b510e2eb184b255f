//! Something that the computer has been asked, and is working out.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::board::NodeId;
use crate::notation::{Notation, Scorebook};
use crate::search::{Effort, Searchable, Situation, Thought};
use crate::stage::Pace;
use crate::stage::job::Job;

/// A reply that came sooner would be over before the player's own piece had landed.
const PAUSE: Duration = Duration::from_millis(300);
/// After this long, the best move so far will have to do.
const PATIENCE: Duration = Duration::from_secs(3);

/// What is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ask {
    Move,
    Hint,
    Draw,
}

/// One position of one game. Another game uses the same node numbers, hence the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Moment(NodeId, u64);

impl Ask {
    /// A hint is about the position in view. All else is about the live game.
    pub(super) fn node<R: Searchable + Notation>(self, book: &Scorebook<R>) -> NodeId {
        match self {
            Ask::Hint => book.viewed(),
            Ask::Move | Ask::Draw => book.live(),
        }
    }

    pub(super) fn position<R: Searchable + Notation>(self, book: &Scorebook<R>) -> &R {
        let mut positions = book.positions_back_from(self.node(book));
        positions.next().unwrap_or(book.position())
    }

    pub(super) fn situation<R: Searchable + Notation>(self, book: &Scorebook<R>) -> Situation<R> {
        Situation::new(
            self.position(book),
            book.positions_back_from(self.node(book)).skip(1),
        )
    }

    pub(super) fn moment<R: Searchable + Notation>(self, book: &Scorebook<R>) -> Moment {
        Moment(self.node(book), self.position(book).key())
    }
}

/// A job, and what it is for.
#[derive(Clone)]
pub(super) struct Question {
    pub(super) ask: Ask,
    pub(super) moment: Moment,
    /// A layer must be `Clone`, and a search cannot be. Copies of the stage share it.
    job: Rc<RefCell<Job>>,
    spent: Duration,
}

impl Question {
    pub(super) fn new<R: Searchable + Notation>(
        ask: Ask,
        book: &Scorebook<R>,
        effort: Effort,
        pace: Pace,
    ) -> Question {
        Question {
            ask,
            moment: ask.moment(book),
            job: Rc::new(RefCell::new(Job::start(ask.situation(book), effort, pace))),
            spent: Duration::ZERO,
        }
    }

    /// How soon to look in on it again.
    pub(super) fn rest(&self) -> Duration {
        self.job.borrow().rest()
    }

    /// Lets some time pass, and gives the answer if it is due.
    pub(super) fn answer(&mut self, passed: Duration) -> Option<Thought> {
        let (passed, mut job) = (passed.min(PATIENCE - self.spent), self.job.borrow_mut());
        self.spent += passed;
        let is_due = job.advance(passed) && self.spent >= PAUSE || self.spent == PATIENCE;
        job.thought().filter(|_| is_due)
    }
}
