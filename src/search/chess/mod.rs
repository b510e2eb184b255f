//! What the computer knows about chess in particular.

mod endings;
mod evaluate;
mod exchange;
mod geometry;
mod king;
mod pawns;
mod pieces;
mod posts;
mod threats;
mod worth;

use super::{Score, Searchable};
use crate::board::{Ending, Laws, Move, Outcome, Role, Turns};
use crate::chess::FastPosition;

impl Searchable for FastPosition {
    fn evaluate(&self) -> Score {
        evaluate::evaluate(self.bitboards())
    }

    fn key(&self) -> u64 {
        self.bitboards().key()
    }

    /// A draw that may be claimed is a draw, since one side or the other will want it.
    /// But mate on the fiftieth move is still mate.
    fn verdict(&self) -> Option<Outcome> {
        let dead = || endings::is_bare(self.bitboards()).then(|| self.forced_draw(1))?;
        let draw = self.claimable_draw(1).or_else(dead)?;
        self.outcome().or(Some(Outcome::Draw(draw)))
    }

    fn captures(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.bitboards().captures(&mut moves);
        moves
    }

    fn gain(&self, mv: Move) -> Option<Score> {
        exchange::gain(self, mv).map(Score)
    }

    fn risk(&self, mv: Move) -> Score {
        Score(exchange::risk(self, mv))
    }

    fn in_check(&self) -> bool {
        self.bitboards().is_check()
    }

    /// With only pawns and a king, having to move is often what loses the game.
    fn is_calm(&self) -> bool {
        let boards = self.bitboards();
        let pieces = boards.side(self.turn()) - boards.role(Role::Pawn);
        pieces.has_several() && !self.in_check()
    }
}
