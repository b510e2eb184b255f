//! A bitboard move generator, with its masks on show.
//!
//! Give check, or pin a piece, and see the squares that the generator works with.
//! Type `race` and Enter to time it against the readable one.

use std::process::ExitCode;

use druid::{Widget, WidgetExt};
use rookbook::chess::FastPosition;
use rookbook::files::Desk;
use rookbook::notation::Scorebook;
use rookbook::run::Example;
use rookbook::stage::layers;
use rookbook::stage::{Command, Stage};
use rookbook::window::{self, Live, menus};

/// Three acts: a check that is blocked into a pin, two kinds of pin, and a double check.
pub const TOUR: &str = "
    fen rnbqkbnr/pppp1ppp/4p3/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq
    drag f8 b4; drag b1 c3; drag g8 f6; click c3
    fen 4r1k1/8/8/b7/8/4R3/3Q4/4K3 w
    click d2; click e3
    fen 4r1k1/8/8/4n3/8/8/3Q4/4K3 b
    drag e5 f3; click d2
";

/// The rules, and the layers that lie on them.
pub fn stage() -> Stage<Scorebook<FastPosition>> {
    Stage::new(Scorebook::new(FastPosition::start()))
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
        .with(layers::ShowMasks)
        .with(layers::Race)
        .with(layers::Files::new(Desk::new(|_| FastPosition::start())))
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<Scorebook<FastPosition>>> {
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
    Example::new("13 · Fast moves", stage())
        .with_panel()
        .with_menus(|| menus::bar([menus::file(), menus::edit(), menus::game(), menus::view()]))
        .tour(TOUR)
        .run(widget())
}
