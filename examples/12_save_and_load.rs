//! Saves and PGN files, with menus, dialogs and a list of games.
//!
//! Play a few moves and press Ctrl+N: it asks first. Save with Ctrl+S, or open a PGN
//! file with Ctrl+O. Ctrl+C and Ctrl+V copy and paste. Nothing is written unasked.

use std::process::ExitCode;

use druid::{Widget, WidgetExt};
use rookbook::chess::Position;
use rookbook::files::Desk;
use rookbook::notation::Scorebook;
use rookbook::run::Example;
use rookbook::stage::layers;
use rookbook::stage::{Command, Stage};
use rookbook::window::{self, Live, menus};

/// Three acts, none of which touches the disk: questions, a list of games, and refusals.
pub const TOUR: &str = r#"
    drag e2 e4; button new; click d7; key Escape; file quit; key Enter; file answer cancel
    button new; file answer discard
    fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq
    file paste [White "Ada"] 1. e4 * [White "Bo"] 1. e5 * [White "Cy"] 1. d4 {Solid.} d5 0-1
    key Down; key Enter; key Enter; type cy; key Enter
    fen 4k3/8/8/8/8/8/8/4K2R w K
    drag h1 h8; file paste 8/8/8/8/8/8/8/K6K w; key Enter; file paste Dear Ada
"#;

/// The rules, and the layers that lie on them.
pub fn stage() -> Stage<Scorebook<Position>> {
    Stage::new(Scorebook::new(Position::start()))
        .with(layers::Drag::default())
        .with(layers::TargetHighlight::default())
        .with(layers::ClickToMove::default())
        .with(layers::ValidMoves)
        .with(layers::Switch::off(Command::Coverage, layers::Coverage))
        .with(layers::TurnOrder)
        .with(layers::Banner::default())
        .with(layers::CheckAlerts::default())
        .with(layers::GameOver::default())
        .with(layers::CastleOntoRook)
        .with(layers::PromotionPicker::default())
        .with(layers::LastMove)
        .with(layers::Flip)
        .with(layers::GameCommands::default())
        .with(layers::CursorOrBrowse::default())
        .with(layers::TypedMoves::default())
        .with(layers::Prompt::default())
        .with(layers::Browse)
        .with(layers::Scorecard)
        .with(layers::Themes::default())
        .with(layers::Shadow)
        .with(layers::Slide::default())
        .with(layers::Files::new(Desk::new(|_| Position::start())))
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<Scorebook<Position>>> {
    let board = window::BoardWidget::default()
        .controller(window::Mouse)
        .controller(window::Wheel::default())
        .controller(window::RepaintChanges);
    let panel = window::panel::Panel::default().above(window::panel::file());
    window::with_dialogs(panel.beside(board))
        .controller(window::Shortcuts)
        .controller(window::Keyboard)
        .controller(window::Animate)
        .controller(window::Errands::default())
        .controller(window::Timer::default())
}

fn main() -> ExitCode {
    Example::new("12 · Save and load", stage())
        .with_panel()
        .with_menus(|| menus::bar([menus::file(), menus::edit(), menus::game(), menus::view()]))
        .tour(TOUR)
        .run(widget())
}
