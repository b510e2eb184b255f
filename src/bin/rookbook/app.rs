//! `rookbook [FILE]`: the parts of every chapter, put together.

use druid::{Menu, Widget, WidgetExt};
use rookbook::chess::FastPosition;
use rookbook::notation::Scorebook;
use rookbook::run::{App, AppFlags, Failure};
use rookbook::stage::{Command, Stage, layers};
use rookbook::window::panel::{self, LiveBook, Panel};
use rookbook::window::{self, menus};

/// The rules that the game is played by.
type Rules = FastPosition;

/// Where a new game starts, after one that has come to this position.
fn fresh(_: &Rules) -> Rules {
    Rules::default()
}

fn stage() -> Stage<Scorebook<Rules>> {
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
        .with(layers::Flip)
        .with(layers::GameCommands::default())
        .with(layers::CursorOrBrowse::default())
        .with(layers::TypedMoves::default())
        .with(layers::Prompt::default())
        .with(layers::Browse)
        .with(layers::Scorecard)
        .with(layers::Opponent::default())
        .with(layers::Themes::default())
        .with(layers::Shadow)
        .with(layers::Slide::default())
        .with(layers::Switch::off(
            Command::Solid,
            layers::Grasp::default(),
        ))
        .with(layers::Switch::off(
            Command::Solid,
            layers::Orbit::default(),
        ))
}

fn widget() -> impl Widget<LiveBook<Rules>> {
    let board = window::BoardWidget::default()
        .controller(window::Mouse)
        .controller(window::Wheel::default())
        .controller(window::RepaintChanges);
    let panel = Panel::default()
        .above(panel::file())
        .below(panel::switch("3D board", Command::Solid))
        .below(panel::opponent());
    window::with_dialogs(panel.beside(board))
        .controller(window::Shortcuts)
        .controller(window::Keyboard)
        .controller(window::CameraControls::default())
        .controller(window::Think)
        .controller(window::Animate)
}

fn menu_bar() -> Menu<LiveBook<Rules>> {
    menus::bar([menus::file(), menus::edit(), menus::game(), menus::view()])
}

pub fn run(flags: &AppFlags) -> Result<(), Failure> {
    let app = App {
        start: None,
        fresh,
        stage: stage(),
        menus: menu_bar,
    };
    app.run(flags, widget())
}
