//! Another game on the same board: Tic Tac Chec.
//!
//! Drag a piece from the tray on the right, or type `N@b2`. After three placements each,
//! pieces may move as in chess. Get all four of yours in a row before the computer does.

use std::process::ExitCode;

use druid::{Widget, WidgetExt};
use rookbook::board::Color;
use rookbook::files::Desk;
use rookbook::notation::Scorebook;
use rookbook::run::Example;
use rookbook::stage::layers;
use rookbook::stage::{Command, Stage};
use rookbook::tic_tac_chec::TicTacChec;
use rookbook::window::{self, Live, menus};

/// Three acts: the opening, a pawn that turns round and is captured, and a win.
pub const TOUR: &str = "
    press N@; hover b2; release; wait 500; drag b2 c4
    fen 3r/1P2/2b1/RN2 w Bpn u- 5
    computer off; drag b3 b4; drag d4 b4; type P@a4; key Enter
    fen 1n1R/r3/1Np1/P3 w Bb ud 6
    drag B@ c3
";

/// The rules, and the layers that lie on them.
pub fn stage() -> Stage<Scorebook<TicTacChec>> {
    Stage::new(Scorebook::new(TicTacChec::start()))
        .with(layers::Drag::default())
        .with(layers::TargetHighlight::default())
        .with(layers::ClickToMove::default())
        .with(layers::ValidMoves)
        .with(layers::Switch::off(Command::Coverage, layers::Coverage))
        .with(layers::TurnOrder)
        .with(layers::Banner::default())
        .with(layers::GameOver::default())
        .with(layers::LastMove)
        .with(layers::Signposts) // new in this chapter
        .with(layers::Reminders) // and so is this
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
        .with(layers::Files::new(Desk::new(|_| TicTacChec::start())))
}

/// The board, and the controllers that go around it.
pub fn widget() -> impl Widget<Live<Scorebook<TicTacChec>>> {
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
    Example::new("15 · Tic Tac Chec", stage())
        .with_panel()
        .with_menus(|| menus::bar([menus::file(), menus::edit(), menus::game(), menus::view()]))
        .tour(TOUR)
        .run(widget())
}
