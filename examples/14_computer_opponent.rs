//! Someone to play: five levels, either colour, and hints.
//!
//! Move a white piece, and the computer answers. Choose level 5, and while it thinks,
//! browse the game, flip the board or press Undo. When you are stuck, press Hint.

use std::process::ExitCode;

use druid::{Widget, WidgetExt};
use rookbook::board::Color;
use rookbook::chess::FastPosition;
use rookbook::files::Desk;
use rookbook::notation::Scorebook;
use rookbook::run::Example;
use rookbook::stage::layers;
use rookbook::stage::{Command, Stage};
use rookbook::window::{self, Live, menus};

/// Three acts: a reply and an undo, a pawn that only level 1 takes, and a hint.
pub const TOUR: &str = "
    drag e2 e4; drag e7 e5; wait 500; wait 500; button undo; computer white; wait 500
    fen 3qk3/8/8/8/3P4/4P3/8/4K3 b
    level 1; wait 500; drag e3 d4
    fen 3qk3/8/8/8/3P4/4P3/8/4K3 b
    level 2; wait 500; button draw; wait 500
    fen 3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w
    button hint; wait 500; drag e2 e8; wait 500; drag e1 e8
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
        .with(layers::Opponent::playing(Color::Black))
        .with(layers::Themes::default())
        .with(layers::Shadow)
        .with(layers::Slide::default())
        .with(layers::Files::new(Desk::new(|_| FastPosition::start())))
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<Scorebook<FastPosition>>> {
    let board = window::BoardWidget::default()
        .controller(window::Mouse)
        .controller(window::Wheel::default())
        .controller(window::RepaintChanges);
    let panel = window::panel::Panel::default().above(window::panel::file());
    let panel = panel.below(window::panel::opponent());
    window::with_dialogs(panel.beside(board))
        .controller(window::Shortcuts)
        .controller(window::Keyboard)
        .controller(window::Think)
        .controller(window::Animate)
        .controller(window::Errands::default())
        .controller(window::Timer::default())
}

fn main() -> ExitCode {
    Example::new("14 · Computer opponent", stage())
        .with_panel()
        .with_menus(|| menus::bar([menus::file(), menus::edit(), menus::game(), menus::view()]))
        .tour(TOUR)
        .run(widget())
}
