//! Showing where the chosen piece would not be safe.

use crate::board::Attacks;
use crate::stage::{Figure, Ink, Layer, Scene, Table};

/// While a piece is chosen, tints every square that the other side attacks.
#[derive(Clone, Debug)]
pub struct Coverage;

impl<R: Attacks> Layer<R> for Coverage {
    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        let Some(piece) = table.selection().and_then(|at| table.rules.piece_at(at)) else {
            return;
        };
        let covered = table.rules.attacked_by(!piece.color);
        for square in covered {
            scene.mark(square, Figure::Hatch, Ink::Danger);
        }
        scene.state("covered", covered);
    }
}
