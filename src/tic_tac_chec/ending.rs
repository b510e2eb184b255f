//! How a game of Tic Tac Chec ends. The published rules give the win; the draws are ours.

use super::TicTacChec;
use crate::board::{Draw, Ending, Laws, Outcome, Replay, Turns, Win};

impl TicTacChec {
    /// The win, if the move that led here made a line.
    pub(crate) fn win(&self) -> Option<Outcome> {
        let mover = !self.turn();
        self.line_of(mover)
            .map(|_| Outcome::Win(mover, Win::FourInARow))
    }
}

impl Ending for TicTacChec {
    fn outcome(&self) -> Option<Outcome> {
        let is_stuck = || self.legal_moves().is_empty();
        self.win()
            .or_else(|| is_stuck().then_some(Outcome::Draw(Draw::NoLegalTurn)))
    }
}

impl Laws for TicTacChec {
    /// The same pieces facing the same ways, and the same side with the same right to move them.
    fn repeats(&self, other: &TicTacChec) -> bool {
        let (a, b) = (self.setup(), other.setup());
        (a.turn, a.headings, a.board) == (b.turn, b.headings, b.board)
            && self.must_place(a.turn) == other.must_place(b.turn)
    }

    fn forced_draw(&self, occurrences: usize) -> Option<Draw> {
        (occurrences >= 3).then_some(Draw::Repetition)
    }

    fn claimable_draw(&self, _occurrences: usize) -> Option<Draw> {
        None
    }
}

impl Replay for TicTacChec {
    fn move_number(&self) -> u32 {
        self.setup().move_number
    }
}
