//! Letting the computer play either game.

use super::AnyPosition;
use crate::board::{Move, Outcome};
use crate::search::{Score, Searchable};

impl Searchable for AnyPosition {
    fn evaluate(&self) -> Score {
        either!(self, game => game.evaluate())
    }

    fn key(&self) -> u64 {
        either!(self, game => game.key())
    }

    fn verdict(&self) -> Option<Outcome> {
        either!(self, game => game.verdict())
    }

    fn captures(&self) -> Vec<Move> {
        either!(self, game => game.captures())
    }

    fn gain(&self, mv: Move) -> Option<Score> {
        either!(self, game => game.gain(mv))
    }

    fn risk(&self, mv: Move) -> Score {
        either!(self, game => game.risk(mv))
    }

    fn in_check(&self) -> bool {
        either!(self, game => game.in_check())
    }

    fn is_calm(&self) -> bool {
        either!(self, game => game.is_calm())
    }
}
