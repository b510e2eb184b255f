//! Guides that lead the eye from a dragged piece to the coordinates.

use rookbook::board::{Rules, Square};
use rookbook::stage::{Figure, Flow, Ink, Input, Layer, Scene, Table};

/// During a drag, washes the other squares of the target's rank and file.
#[derive(Clone, Default)]
pub struct Crosshairs {
    target: Option<Square>,
}

impl<R: Rules> Layer<R> for Crosshairs {
    fn handle(&mut self, input: &Input, _table: &mut Table<R>) -> Flow {
        if let Input::Press(pointer) | Input::Hover(pointer) = input {
            self.target = pointer.square;
        }
        Flow::Pass
    }

    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        let (Some(_), Some(target)) = (table.held, self.target) else {
            return;
        };
        for square in scene.shape.squares() {
            // Only the target itself shares both.
            if (square.file() == target.file()) != (square.rank() == target.rank()) {
                scene.mark(square, Figure::Wash, Ink::Pointer);
            }
        }
    }
}
