//! Every way for a game to end, and buttons to resign, draw, undo and flip.
//!
//! Move a knight from each side out and back, twice, and claim the draw.

use std::process::ExitCode;

use druid::{Widget, WidgetExt};
use rookbook::board::Game;
use rookbook::chess::Position;
use rookbook::run::Example;
use rookbook::stage::Stage;
use rookbook::stage::layers;
use rookbook::window::{self, Live};

/// The rules, and the layers that lie on them.
pub fn stage() -> Stage<Game<Position>> {
    Stage::new(Game::new(Position::start()))
        .with(layers::Drag::default())
        .with(layers::TargetHighlight::default())
        .with(layers::ClickToMove::default())
        .with(layers::ValidMoves)
        .with(layers::Coverage)
        .with(layers::TurnOrder)
        .with(layers::Banner::default())
        .with(layers::CheckAlerts::default())
        .with(layers::GameOver::default())
        .with(layers::CastleOntoRook)
        .with(layers::PromotionPicker::default())
        .with(layers::LastMove)
        .with(layers::Flip)
        .with(layers::GameCommands::default())
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<Game<Position>>> {
    let board = window::BoardWidget::default()
        .controller(window::Mouse)
        .controller(window::RepaintChanges);
    window::with_toolbar(board)
        .controller(window::Shortcuts)
        .controller(window::Timer::default())
}

fn main() -> ExitCode {
    Example::new("08 · Game over", stage())
        .margin(0.0, window::TOOLBAR_HEIGHT)
        .run(widget())
}
