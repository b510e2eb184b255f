//! Gathering keys into a line.

use crate::board::Rules;
use crate::stage::{Flow, Input, Key, Layer, Overlay, Scene, Table};

/// No move or command comes near this many characters.
const LONGEST_LINE: usize = 24;

/// Shows what is being typed, and sends it as an [`Input::Line`] on Enter.
#[derive(Clone, Debug, Default)]
pub struct Prompt {
    text: String,
}

impl<R: Rules> Layer<R> for Prompt {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        let is_typing = !self.text.is_empty();
        match *input {
            Input::Key(Key::Char(' ')) if !is_typing => {}
            Input::Key(Key::Char(symbol)) if self.text.chars().count() < LONGEST_LINE => {
                self.text.push(symbol);
            }
            Input::Key(Key::Backspace) => _ = self.text.pop(),
            // With nothing typed, Enter is left for the cursor.
            Input::Key(Key::Enter) if is_typing => {
                table.send(Input::Line(std::mem::take(&mut self.text)));
                return Flow::Stop;
            }
            Input::Cancel => self.text.clear(),
            _ => {}
        }
        Flow::Pass
    }

    fn draw(&self, _table: &Table<R>, scene: &mut Scene) {
        if !self.text.is_empty() {
            scene.overlays.push(Overlay::Prompt(self.text.clone()));
            scene.state("typed", self.text.trim_end());
        }
    }
}
