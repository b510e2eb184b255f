//! Castling, en passant, and a picker for promotion.
//!
//! Add `-- --fen "4k2r/1P6/8/3pP3/8/8/8/4K3 w k d6"`. Move e5 to d6, drop the
//! black king on its rook, and push the pawn to b8.

use std::process::ExitCode;

use druid::{Widget, WidgetExt};
use rookbook::chess::Position;
use rookbook::run::Example;
use rookbook::stage::Stage;
use rookbook::stage::layers;
use rookbook::window::{self, Live};

/// The rules, and the layers that lie on them.
pub fn stage() -> Stage<Position> {
    Stage::new(Position::start())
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
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<Position>> {
    window::BoardWidget::default()
        .controller(window::Mouse)
        .controller(window::RepaintChanges)
        .controller(window::Timer::default())
}

fn main() -> ExitCode {
    Example::new("07 · Special moves", stage()).run(widget())
}
