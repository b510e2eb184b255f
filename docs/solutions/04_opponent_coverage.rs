//! A warning about pieces that can be had for nothing.

use rookbook::board::{Attacks, Color, SquareSet};
use rookbook::stage::{Figure, Ink, Layer, Scene, Table};

/// The squares of the pieces, of either side, that are attacked and not defended.
pub fn hanging(rules: &impl Attacks) -> SquareSet {
    let undefended_by = |side: Color| rules.attacked_by(!side) - rules.attacked_by(side);
    let pieces = rules.board().pieces();
    pieces
        .filter(|&(square, piece)| undefended_by(piece.color).contains(square))
        .map(|(square, _)| square)
        .collect()
}

/// Outlines each hanging piece in the ink of danger, and states them all as `hanging`.
#[derive(Clone, Debug)]
pub struct Hanging;

impl<R: Attacks> Layer<R> for Hanging {
    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        let hanging = hanging(&table.rules);
        for square in hanging {
            scene.mark(square, Figure::Outline, Ink::Danger);
        }
        scene.state("hanging", hanging);
    }
}
