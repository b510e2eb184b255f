//! The squares that the other side attacks are tinted.
//!
//! Move a pawn from each side, then pick up a bishop and look for a safe square.

use std::process::ExitCode;

use druid::{Widget, WidgetExt};
use rookbook::board::Board;
use rookbook::chess::PieceMoves;
use rookbook::run::Example;
use rookbook::stage::Stage;
use rookbook::stage::layers;
use rookbook::window::{self, Live};

/// The rules, and the layers that lie on them.
pub fn stage() -> Stage<PieceMoves> {
    Stage::new(PieceMoves::new(Board::start()))
        .with(layers::Drag::default())
        .with(layers::TargetHighlight::default())
        .with(layers::ClickToMove::default())
        .with(layers::ValidMoves)
        .with(layers::Coverage)
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<PieceMoves>> {
    window::BoardWidget::default()
        .controller(window::Mouse)
        .controller(window::RepaintChanges)
}

fn main() -> ExitCode {
    Example::new("04 · Opponent coverage", stage()).run(widget())
}
