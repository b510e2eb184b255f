//! The square under a dragged piece is outlined.
//!
//! Move the pointer over the board with no piece, and then with one.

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
    Stage::new(AnythingGoes::new(Board::start()))
        .with(layers::Drag::default())
        .with(layers::TargetHighlight::default())
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<AnythingGoes>> {
    window::BoardWidget::default()
        .controller(window::Mouse)
        .controller(window::RepaintChanges)
}

fn main() -> ExitCode {
    Example::new("02 · Target highlight", stage()).run(widget())
}
