//! A search that goes on while the board does other things.

use std::io;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

use crate::search::{Effort, Searchable, Situation, Thinker, Thought};

/// How many positions a millisecond is taken to be worth, where no thread does the work.
const NODES_PER_MS: u64 = 100;
/// How many positions make a slice that nobody notices.
const SLICE: u64 = 2_000;

/// A browser would refuse to start one, and need not download the code that asks.
const HAS_THREADS: bool = !cfg!(target_arch = "wasm32");

/// When the computer does its thinking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Whenever time is said to have passed, a fixed amount for each millisecond. The
    /// same script then always plays the same game.
    #[default]
    Scripted,
    /// The same, but one short slice at most, however much time has passed.
    Frames,
    /// On a thread of its own. Where there are no threads, as in a browser, in frames.
    Thread,
}

/// A search at some pace. To drop it is to cancel it.
pub(super) enum Job {
    /// On this thread, with the most positions that it may visit in one go.
    Here(Thinker, u64),
    /// On another, which sends its best thought after every slice.
    Away(Receiver<Option<Thought>>, Option<Thought>),
}

impl Job {
    pub(super) fn start<R: Searchable>(situation: Situation<R>, effort: Effort, pace: Pace) -> Job {
        if pace == Pace::Thread
            && HAS_THREADS
            && let Ok(thoughts) = think_elsewhere(situation.clone(), effort)
        {
            return Job::Away(thoughts, None);
        }
        let most = if pace == Pace::Scripted {
            u64::MAX
        } else {
            SLICE
        };
        Job::Here(Thinker::new(situation, effort), most)
    }

    /// Catches up with the time that has passed, without waiting. Says whether it is done.
    pub(super) fn advance(&mut self, passed: Duration) -> bool {
        match self {
            Job::Here(thinker, most) => {
                thinker.think((passed.as_millis() as u64 * NODES_PER_MS).min(*most));
                thinker.is_done()
            }
            Job::Away(thoughts, latest) => loop {
                match thoughts.try_recv() {
                    Ok(thought) => *latest = thought,
                    Err(error) => break error == TryRecvError::Disconnected,
                }
            },
        }
    }

    /// How soon to come back. A thread needs no help, and a window that is woken without
    /// a break never gets round to painting.
    pub(super) fn rest(&self) -> Duration {
        Duration::from_millis(match self {
            Job::Here(..) => 16,
            Job::Away(..) => 100,
        })
    }

    /// The best that it has found so far.
    pub(super) fn thought(&self) -> Option<Thought> {
        match self {
            Job::Here(thinker, _) => thinker.thought(),
            Job::Away(_, latest) => latest.clone(),
        }
    }
}

/// The thread ends when the search does, or one slice after nobody is listening.
fn think_elsewhere<R: Searchable>(
    situation: Situation<R>,
    effort: Effort,
) -> io::Result<Receiver<Option<Thought>>> {
    let (sender, thoughts) = mpsc::channel();
    thread::Builder::new()
        .name("thinker".to_owned())
        .spawn(move || {
            let mut thinker = Thinker::new(situation, effort);
            loop {
                thinker.think(SLICE);
                if sender.send(thinker.thought()).is_err() || thinker.is_done() {
                    break;
                }
            }
        })?;
    Ok(thoughts)
}
