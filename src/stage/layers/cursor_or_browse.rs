//! The two jobs of the arrow keys.

use super::Cursor;
use crate::board::Turns;
use crate::notation::Seek;
use crate::stage::{Flow, Input, Key, Layer, Scene, Table};

/// The square [`Cursor`], and while that is hidden, browsing with the keys and the wheel.
#[derive(Clone, Debug, Default)]
pub struct CursorOrBrowse {
    cursor: Cursor,
}

fn seek(input: &Input) -> Option<Seek> {
    Some(match *input {
        Input::Key(Key::Left) => Seek::Back,
        Input::Key(Key::Right) => Seek::Forward,
        Input::Key(Key::Home) => Seek::Start,
        Input::Key(Key::End) => Seek::End,
        Input::Key(Key::Up) => Seek::Up,
        Input::Key(Key::Down) => Seek::Down,
        Input::Wheel(seek) => seek,
        _ => return None,
    })
}

impl<R: Turns> Layer<R> for CursorOrBrowse {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        if let Some(seek) = seek(input).filter(|_| !self.cursor.is_showing()) {
            table.send(Input::Browse(seek));
        }
        self.cursor.handle(input, table)
    }

    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        self.cursor.draw(table, scene);
    }
}
