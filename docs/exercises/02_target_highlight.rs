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
        todo!("remember the square under the pointer")
    }

    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        todo!("mark its rank and its file with Figure::Wash")
    }
}
