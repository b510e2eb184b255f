//! Drag any piece anywhere, and it snaps to a square.
//!
//! Drop a piece on another, on its own square, and outside the window.
//! Press Escape or the right button in the middle of a drag.

use std::process::ExitCode;

use druid::{Widget, WidgetExt};
use rookbook::board::Board;
use rookbook::chess::AnythingGoes;
use rookbook::run::Example;
use rookbook::stage::Stage;
use rookbook::stage::layers;
use rookbook::window::{self, Live};

/// The rules, and the layers that lie on them.
pub fn stage() -> Stage<AnythingGoes> {
    Stage::new(AnythingGoes::new(Board::start())).with(layers::Drag::default())
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<AnythingGoes>> {
    window::BoardWidget::default().controller(window::Mouse)
}

fn main() -> ExitCode {
    Example::new("01 · Snap to square", stage()).run(widget())
}
