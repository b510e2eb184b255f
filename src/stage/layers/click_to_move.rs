//! Moving with two clicks, in place of a drag.

use crate::board::{Place, Rules};
use crate::stage::{Figure, Flow, Ink, Input, Layer, Scene, Table};

/// A click selects a piece, and a click on a square then proposes a move to it.
/// A second click on the piece itself lets it go.
#[derive(Clone, Debug, Default)]
pub struct ClickToMove {
    /// The piece that was already selected when the button went down on it.
    pressed_again: Option<Place>,
}

impl ClickToMove {
    /// Either finishes the selected piece's move, or selects whatever is at `place`.
    fn press(&mut self, place: Option<Place>, table: &mut Table<impl Rules>) -> Flow {
        self.pressed_again = table.selected.filter(|_| table.selected == place);
        if let (Some(from), Some(Place::Square(to))) = (table.selected, place)
            && self.pressed_again.is_none()
        {
            table.send(Input::Propose { from, to });
            if table.rules.find_move(from, to).is_some() {
                // The press was a move. The piece that it captures must not be picked up.
                return Flow::Stop;
            }
        }
        table.selected = place.filter(|&place| table.rules.piece_at(place).is_some());
        Flow::Pass
    }
}

impl<R: Rules> Layer<R> for ClickToMove {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        match *input {
            Input::Press(pointer) if table.held.is_none() => {
                return self.press(pointer.place, table);
            }
            // Only now is it clear that the second press was a click, and not a drag.
            Input::Release(pointer) => {
                let pressed = self.pressed_again.take();
                if pressed.is_some() && pressed == pointer.place {
                    table.selected = None;
                }
            }
            Input::Cancel => table.selected = None,
            _ => {}
        }
        Flow::Pass
    }

    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        // A piece that is held has been marked by the drag.
        if let (Some(place), None) = (table.selected, table.held) {
            scene.mark(place, Figure::Fill, Ink::Choice);
            scene.state("selected", place);
        }
    }
}
