//! Showing what the pieces alone do not.

use crate::board::{Color, Heading, Signs};
use crate::stage::{Figure, Ink, Layer, Scene, Table};

/// Says what is in hand, puts arrows beside each piece that can turn round, and lights
/// the line that has won.
#[derive(Clone, Debug)]
pub struct Signposts;

impl<R: Signs> Layer<R> for Signposts {
    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        let hand = table
            .rules
            .in_hand()
            .into_iter()
            .map(|piece| piece.letter());
        scene.state("hand", hand.collect::<String>());

        let mut facing = Vec::new();
        for square in scene.shape.squares() {
            if let Some(heading) = table.rules.heading(square) {
                // A heading is as White sees it, and a figure as the player does.
                let is_away = (heading == Heading::Up) == (table.bottom == Color::White);
                let arrow = if is_away { Figure::Up } else { Figure::Down };
                scene.mark(square, arrow, Ink::Sign);
                facing.push(format!("{square} {heading}"));
            }
        }
        facing.sort();
        scene.state("facing", facing.join(", "));

        let line = table.rules.winning_line();
        for square in line {
            scene.mark(square, Figure::Halo, Ink::Triumph);
        }
        scene.state("line", line);
    }
}
