//! A warning about pieces that can be had for nothing.

use rookbook::board::{Attacks, SquareSet};
use rookbook::stage::{Figure, Ink, Layer, Scene, Table};

/// The squares of the pieces, of either side, that are attacked and not defended.
pub fn hanging(rules: &impl Attacks) -> SquareSet {
    todo!()
}

/// Outlines each hanging piece in the ink of danger, and states them all as `hanging`.
#[derive(Clone, Debug)]
pub struct Hanging;

impl<R: Attacks> Layer<R> for Hanging {
    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        todo!()
    }
}
