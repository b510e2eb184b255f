//! Passing, which only annotators may do.

use super::{Position, Setup};
use crate::board::{Color, Replay};

impl Replay for Position {
    fn move_number(&self) -> u32 {
        self.setup().move_number
    }

    /// A side in check cannot pass, for its king could then be taken.
    fn pass(&self) -> Option<Position> {
        let old = *self.setup();
        let ends_move = u32::from(old.turn == Color::Black);
        let setup = Setup {
            turn: !old.turn,
            en_passant: None,
            halfmove_clock: old.halfmove_clock.saturating_add(1),
            move_number: old.move_number.saturating_add(ends_move),
            ..old
        };
        Position::new(setup).ok()
    }
}
