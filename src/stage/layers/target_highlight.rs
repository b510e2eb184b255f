//! Showing which square the pointer means.

use crate::board::{Rules, Square};
use crate::stage::{Figure, Flow, Ink, Input, Layer, Scene, Table};

/// Outlines the square where a dragged piece would land. With no drag, it marks
/// the square under the pointer lightly.
#[derive(Clone, Debug, Default)]
pub struct TargetHighlight {
    under_pointer: Option<Square>,
}

impl<R: Rules> Layer<R> for TargetHighlight {
    fn handle(&mut self, input: &Input, _table: &mut Table<R>) -> Flow {
        if let Input::Press(pointer) | Input::Hover(pointer) | Input::Release(pointer) = input {
            self.under_pointer = pointer.square;
        }
        Flow::Pass
    }

    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        let Some(square) = self.under_pointer else {
            return;
        };
        let (figure, key) = match table.held {
            Some(_) => (Figure::Outline, "target"),
            None => (Figure::Wash, "hover"),
        };
        scene.mark(square, figure, Ink::Pointer);
        scene.state(key, square);
    }
}
