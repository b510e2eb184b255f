//! The order in which a tree of moves is read.

use super::{MoveTree, NodeId};

/// One stop on the way through a tree.
#[derive(Clone, Copy)]
pub(crate) enum Stop {
    /// The move that leads to this node.
    Move(NodeId),
    /// A variation begins, in place of the last move of the line that it interrupts.
    Open,
    /// It ends, and that line goes on.
    Close,
}

/// What remains to be read. A stack of these stands in for recursion, which a file with
/// deep enough variations could overflow.
enum Task {
    Stop(Stop),
    /// Whatever follows this node.
    After(NodeId),
}

impl MoveTree {
    /// Every move, with each variation straight after the move that it replaces.
    pub(crate) fn reading_order(&self) -> impl Iterator<Item = Stop> {
        // The last task to be pushed is the first to be done.
        let mut tasks = vec![Task::After(MoveTree::ROOT)];
        std::iter::from_fn(move || {
            loop {
                let node = match tasks.pop()? {
                    Task::Stop(stop) => return Some(stop),
                    Task::After(node) => node,
                };
                if let [main, variations @ ..] = self[node].children() {
                    tasks.push(Task::After(*main));
                    for &first in variations.iter().rev() {
                        tasks.extend([Task::Stop(Stop::Close), Task::After(first)]);
                        tasks.extend([Stop::Move(first), Stop::Open].map(Task::Stop));
                    }
                    return Some(Stop::Move(*main));
                }
            }
        })
    }
}
