//! Perft on bitboards: the last moves are counted by the set, and never listed.

use super::{Bitboards, FastMove};

impl Bitboards {
    /// How many sequences of `depth` moves can be played from here.
    pub(super) fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            _ => self.walk(depth, &mut Vec::new()),
        }
    }

    /// Each level puts its moves on top of `stack`, and takes them off when it is done.
    fn walk(&self, depth: u8, stack: &mut Vec<FastMove>) -> u64 {
        let first = stack.len();
        self.moves(stack);
        let mut total = 0;
        for index in first..stack.len() {
            let next = self.after(stack[index]);
            total += match depth {
                2 => next.count_moves() as u64,
                _ => next.walk(depth - 1, stack),
            };
        }
        stack.truncate(first);
        total
    }
}
