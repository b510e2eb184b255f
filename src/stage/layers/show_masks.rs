//! Showing what the fast move generator knows before it makes any move.

use crate::board::{SquareSet, Turns};
use crate::chess::{FastPosition, Setup};
use crate::stage::{Figure, Ink, Layer, Scene, Table};

/// Tints the [`Masks`](crate::chess::Masks) of the side to move: red for the squares
/// that answer a check, and blue for the lines of pins.
#[derive(Clone, Debug)]
pub struct ShowMasks;

impl<R: Turns> Layer<R> for ShowMasks {
    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        let setup = Setup {
            turn: table.rules.turn(),
            ..Setup::new(*table.rules.board())
        };
        let Ok(masks) = FastPosition::new(setup).map(|position| position.masks()) else {
            return;
        };
        if masks.check.is_empty() {
            scene.state("mask", "empty");
        } else if masks.check != SquareSet::ALL {
            tint(scene, "mask", masks.check, Ink::Danger);
        }
        tint(scene, "straight", masks.straight_pins, Ink::Focus);
        tint(scene, "diagonal", masks.diagonal_pins, Ink::Focus);
    }
}

fn tint(scene: &mut Scene, key: &str, squares: SquareSet, ink: Ink) {
    for square in squares {
        scene.mark(square, Figure::Wash, ink);
    }
    scene.state(key, squares);
}
