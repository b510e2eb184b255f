//! Choosing between the dark theme and the light one.

use crate::stage::{Command, Flow, Input, Layer, Scene, Table};

/// States `theme: light` after every other [`Command::Theme`]. The painters do the rest.
#[derive(Clone, Debug, Default)]
pub struct Themes {
    is_light: bool,
}

impl<R> Layer<R> for Themes {
    fn handle(&mut self, input: &Input, _table: &mut Table<R>) -> Flow {
        self.is_light ^= *input == Input::Command(Command::Theme);
        Flow::Pass
    }

    fn draw(&self, _table: &Table<R>, scene: &mut Scene) {
        if self.is_light {
            scene.state(Command::Theme.word(), "light");
        }
    }
}
