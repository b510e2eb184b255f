//! The computer opponent's controls: its side, its level, and a hint.

use druid::widget::{Flex, Label};
use druid::{Env, Widget, WidgetExt};

use super::style::{ACCENT, MUTED, RADIUS, SURFACE, TEXT};
use super::{button, column, row, sends};
use crate::board::{Color, Rules};
use crate::search::Level;
use crate::stage::{Command, Input, Setting};
use crate::window::Live;

const SIDES: [(&str, Option<Color>); 3] = [
    ("Off", None),
    ("White", Some(Color::White)),
    ("Black", Some(Color::Black)),
];

/// Two rows for the panel, which show and change the facts of an
/// [`Opponent`](crate::stage::layers::Opponent).
pub fn opponent<R: Rules>() -> impl Widget<Live<R>> {
    let sides = SIDES.map(|(label, side)| {
        let fact = ("computer", side.map(|side| side.to_string()));
        choice(label, Setting::Side(side), fact).boxed()
    });
    let levels = Level::ALL.iter().map(|&level| {
        let number = level.number().to_string();
        choice(
            &number,
            Setting::Level(level),
            ("level", Some(number.clone())),
        )
        .boxed()
    });
    let hint = button("Hint", Input::Command(Command::Hint)).fix_width(56.0);
    column()
        .with_child(titled("Computer", row(sides)))
        .with_spacer(4.0)
        .with_child(
            titled("Level", row(levels))
                .with_spacer(12.0)
                .with_child(hint),
        )
}

fn titled<R: Rules>(title: &str, choices: Flex<Live<R>>) -> Flex<Live<R>> {
    let title = Label::new(title)
        .with_text_size(12.5)
        .with_text_color(MUTED);
    Flex::row()
        .with_child(title.fix_width(74.0))
        .with_flex_child(choices, 1.0)
}

/// A button that makes a setting, and is lit while the scene has this fact.
fn choice<R: Rules>(
    label: &str,
    setting: Setting,
    (key, value): (&'static str, Option<String>),
) -> impl Widget<Live<R>> + use<R> {
    let face = Label::new(label).with_text_size(12.5).center();
    sends(face.fix_height(30.0), Input::Computer(setting))
        .background(SURFACE)
        .rounded(RADIUS)
        .env_scope(move |env: &mut Env, stage: &Live<R>| {
            if stage.scene().fact(key) == value.as_deref() {
                env.set(SURFACE, env.get(ACCENT));
                env.set(TEXT, druid::Color::WHITE);
            }
        })
}
