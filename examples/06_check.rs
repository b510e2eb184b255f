//! No move may leave its own king attacked.
//!
//! Drag f2 to f3, e7 to e5, g2 to g4, and the black queen to h4: the shortest game there is.

use std::process::ExitCode;

use druid::{Widget, WidgetExt};
use rookbook::chess::KingSafety;
use rookbook::run::Example;
use rookbook::stage::Stage;
use rookbook::stage::layers;
use rookbook::window::{self, Live};

/// The rules, and the layers that lie on them.
pub fn stage() -> Stage<KingSafety> {
    Stage::new(KingSafety::start())
        .with(layers::Drag::default())
        .with(layers::TargetHighlight::default())
        .with(layers::ClickToMove::default())
        .with(layers::ValidMoves)
        .with(layers::Coverage)
        .with(layers::TurnOrder)
        .with(layers::Banner::default())
        .with(layers::CheckAlerts::default())
        .with(layers::GameOver::default())
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<KingSafety>> {
    window::BoardWidget::default()
        .controller(window::Mouse)
        .controller(window::RepaintChanges)
        .controller(window::Timer::default())
}

fn main() -> ExitCode {
    Example::new("06 · Check", stage()).run(widget())
}
