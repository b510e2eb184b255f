//! Playing online: a client that reconnects, with a lobby and chat.
//!
//! Two windows open on a server of their own. Start a game in one, join it from the
//! other, and play. Give a link, or a server's address, to open one window there instead.

use std::process::ExitCode;

use druid::{Widget, WidgetExt};
use rookbook::games::AnyPosition;
use rookbook::notation::Scorebook;
use rookbook::online::{Online, Rehearsal};
use rookbook::run::Example;
use rookbook::stage::layers;
use rookbook::stage::{Command, Stage};
use rookbook::window::{self, Live, Network};

/// Four acts: moves and chat, a lost move, a lost receipt, and what is not ours to do.
pub const TOUR: &str = "
    drag e2 e4; friend plays e5; online chat; type Nf3 next; key Enter; key Escape
    fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
    line cut; drag e2 e4; wait 500; line mended; wait 1000
    fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
    line deaf; drag e2 e4; friend plays c5; wait 10000; wait 500
    fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
    drag e2 e4; drag e7 e5; button undo; key Left; friend plays e6; friend leaves
";

/// The rules, and the layers that lie on them.
pub fn live_stage() -> Stage<Scorebook<AnyPosition>> {
    Stage::new(Scorebook::default())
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
        .with(layers::Signposts)
        .with(layers::Reminders)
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
        .with(Online::default()) // new in this chapter
}

/// The same, with make-believe in place of a server: for scripts, which must not vary.
pub fn stage() -> Stage<Scorebook<AnyPosition>> {
    Rehearsal::on(live_stage())
}

/// The board, the panel, and the controllers for the player's hands.
fn controls() -> impl Widget<Live<Scorebook<AnyPosition>>> {
    let board = window::BoardWidget::default()
        .controller(window::Mouse)
        .controller(window::Wheel::default())
        .controller(window::RepaintChanges);
    window::panel::online(board)
        .controller(window::Shortcuts)
        .controller(window::Keyboard)
        .controller(window::Animate)
}

/// For the live stage. The timer goes outermost, to see what the news has left to wait for.
fn live_widget(network: Network) -> impl Widget<Live<Scorebook<AnyPosition>>> {
    controls()
        .controller(network) // new in this chapter
        .controller(window::Timer::default())
}

/// For the rehearsal, which needs no network.
pub fn widget() -> impl Widget<Live<Scorebook<AnyPosition>>> {
    controls().controller(window::Timer::default())
}

fn main() -> ExitCode {
    Example::new("18 · Online play", stage())
        .with_panel()
        .tour(TOUR)
        .run_online(widget(), live_stage(), live_widget)
}
