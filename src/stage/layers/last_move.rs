//! Showing what was just played.

use crate::board::History;
use crate::stage::{Figure, Ink, Layer, Scene, Table};

/// Tints the two ends of the last move.
#[derive(Clone, Debug)]
pub struct LastMove;

impl<R: History> Layer<R> for LastMove {
    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        if let Some(mv) = table.rules.last_move() {
            scene.mark(mv.from, Figure::Wash, Ink::Memory);
            scene.mark(mv.to, Figure::Wash, Ink::Memory);
            scene.state("last", mv);
        }
    }
}
