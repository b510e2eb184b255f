//! The sides take turns, and a banner says whose turn it is.
//!
//! Try to move a black piece first. Try again before the banner has gone.

use std::process::ExitCode;

use druid::{Widget, WidgetExt};
use rookbook::board::{Board, Color};
use rookbook::chess::TakeTurns;
use rookbook::run::Example;
use rookbook::stage::Stage;
use rookbook::stage::layers;
use rookbook::window::{self, Live};

/// The rules, and the layers that lie on them.
pub fn stage() -> Stage<TakeTurns> {
    Stage::new(TakeTurns::new(Board::start(), Color::White))
        .with(layers::Drag::default())
        .with(layers::TargetHighlight::default())
        .with(layers::ClickToMove::default())
        .with(layers::ValidMoves)
        .with(layers::Coverage)
        .with(layers::TurnOrder)
        .with(layers::Banner::default())
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<TakeTurns>> {
    window::BoardWidget::default()
        .controller(window::Mouse)
        .controller(window::RepaintChanges)
        .controller(window::Timer::default())
}

fn main() -> ExitCode {
    Example::new("05 · Turn messages", stage()).run(widget())
}
