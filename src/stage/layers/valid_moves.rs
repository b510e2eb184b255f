//! Showing where the chosen piece may go.

use crate::board::{Rules, SquareSet};
use crate::stage::{Figure, Ink, Layer, Scene, Table};

/// Puts a dot on each square that the chosen piece may move to, and a ring on
/// each where it would capture.
#[derive(Clone, Debug)]
pub struct ValidMoves;

impl<R: Rules> Layer<R> for ValidMoves {
    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        let Some(from) = table.selection() else {
            return;
        };
        let (mut valid, mut captures) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for mv in table.rules.prospects(from) {
            valid.insert(mv.to);
            if mv.is_capture(table.rules.board()) {
                captures.insert(mv.to);
                scene.mark(mv.to, Figure::Ring, Ink::Choice);
            } else {
                scene.mark(mv.to, Figure::Dot, Ink::Choice);
            }
        }
        scene.state("valid", valid);
        scene.state("captures", captures);
    }
}
