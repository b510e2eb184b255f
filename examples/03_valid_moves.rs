//! Each piece moves by its own rule, and shows where it may go.
//!
//! Click a knight, then one of its dots. Drop a bishop where it cannot go.
//! For the four rooks, add `-- --fen 8/8/2R5/8/2R2r2/8/8/2r5`.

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
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<PieceMoves>> {
    window::BoardWidget::default()
        .controller(window::Mouse)
        .controller(window::RepaintChanges)
}

fn main() -> ExitCode {
    Example::new("03 · Valid moves", stage()).run(widget())
}
