//! Counts the positions that a search visits, and makes it wait when a slice is used up.

use std::cell::Cell;
use std::future::poll_fn;
use std::task::Poll;

/// The search runs the meter down, and whoever drives the search tops it up.
#[derive(Debug, Default)]
pub(super) struct Meter {
    /// How many positions have been visited.
    pub(super) nodes: Cell<u64>,
    /// The count at which the present slice ends.
    pub(super) limit: Cell<u64>,
}

impl Meter {
    /// Counts one position, after waiting for the next slice if this one is spent.
    pub(super) fn tick(&self) -> impl Future<Output = ()> {
        poll_fn(|_| {
            if self.nodes.get() >= self.limit.get() {
                return Poll::Pending;
            }
            self.nodes.set(self.nodes.get() + 1);
            Poll::Ready(())
        })
    }
}
