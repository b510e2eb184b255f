//! Pointing at squares with the arrow keys.

use crate::board::{Color, Place, Step, Turns};
use crate::stage::{Figure, Flow, Ink, Input, Key, Layer, Pointer, Scene, Table};

/// A square cursor. Tab shows it, the arrows move it, and Enter clicks on its
/// square, so every layer that understands a mouse understands the cursor too.
#[derive(Clone, Debug, Default)]
pub struct Cursor {
    place: Option<Place>,
}

impl Cursor {
    pub(super) fn is_showing(&self) -> bool {
        self.place.is_some()
    }
}

/// Where the cursor appears: on the selected piece, or else on the piece nearest
/// the middle of the board that can move.
fn starting_place(table: &Table<impl Turns>) -> Option<Place> {
    let shape = table.rules.shape();
    let middle = shape.extent().center();
    let distance = |place: &Place| place.centre(shape).distance(middle);
    let movers = table.rules.legal_moves().into_iter().map(|mv| mv.from);
    // Of two that are equally near, the later is on the e-file rather than the d-file.
    let nearest = movers
        .rev()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)));
    table.selected.or(nearest).or(shape.places().next())
}

/// The step that an arrow key takes, for a player who has `bottom` nearest.
fn arrow(key: Key, bottom: Color) -> Option<Step> {
    let ahead = if bottom == Color::White { 1 } else { -1 };
    match key {
        Key::Up => Some(Step::new(0, ahead)),
        Key::Down => Some(Step::new(0, -ahead)),
        Key::Right => Some(Step::new(ahead, 0)),
        Key::Left => Some(Step::new(-ahead, 0)),
        _ => None,
    }
}

impl<R: Turns> Layer<R> for Cursor {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        let shape = table.rules.shape();
        match (input, self.place) {
            (Input::Key(Key::Tab), None) => self.place = starting_place(table),
            (Input::Key(Key::Tab) | Input::Cancel, Some(_)) => self.place = None,
            (Input::Key(Key::Enter), Some(place)) => {
                let pointer = Pointer::over(place, shape);
                table.send(Input::Press(pointer));
                table.send(Input::Release(pointer));
                table.send(Input::Hover(Pointer::AWAY));
            }
            (&Input::Key(key), Some(place)) => {
                if let Some(step) = arrow(key, table.bottom) {
                    self.place = shape.neighbour(place, step).or(self.place);
                    return Flow::Stop;
                }
            }
            _ => {}
        }
        Flow::Pass
    }

    fn draw(&self, _table: &Table<R>, scene: &mut Scene) {
        if let Some(place) = self.place {
            scene.mark(place, Figure::Corners, Ink::Focus);
            scene.state("cursor", place);
        }
    }
}
