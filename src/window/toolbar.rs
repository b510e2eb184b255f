//! A caption and a row of buttons, under the board.

use druid::widget::{Flex, Label, LineBreaking};
use druid::{Env, Widget, WidgetExt};

use super::Live;
use super::button::button;
use crate::board::Rules;
use crate::paint::Theme;
use crate::stage::{Command, caption};

/// How much higher the window must be than the board, in display points.
pub const TOOLBAR_HEIGHT: f64 = 72.0;

const BUTTONS: [(&str, Command); 5] = [
    ("New game", Command::New),
    ("Undo", Command::Undo),
    ("Flip", Command::Flip),
    ("Draw", Command::Draw),
    ("Resign", Command::Resign),
];

/// Puts the toolbar under a board.
pub fn with_toolbar<R: Rules>(board: impl Widget<Live<R>> + 'static) -> impl Widget<Live<R>> {
    let status = Label::dynamic(|stage: &Live<R>, _: &Env| caption(stage.scene()))
        .with_text_size(14.0)
        .with_text_color(Theme::DARK.text)
        .with_line_break_mode(LineBreaking::WordWrap);
    let mut buttons = Flex::row();
    for (label, command) in BUTTONS {
        buttons.add_flex_child(button(label, command).padding((3.0, 0.0)), 1.0);
    }
    Flex::column()
        .with_flex_child(board, 1.0)
        .with_child(status.center().fix_height(34.0))
        .with_child(
            buttons
                .padding((3.0, 0.0, 3.0, 6.0))
                .fix_height(TOOLBAR_HEIGHT - 34.0),
        )
        .background(Theme::DARK.background)
}
