//! The line under the moves: how the game stands, and the likeliest thing to do about it.

use druid::widget::{Flex, Label, LineBreaking, SizedBox, ViewSwitcher};
use druid::{Widget, WidgetExt};

use super::style::{ACCENT, RADIUS};
use super::{LiveBook, sends};
use crate::board::Replay;
use crate::notation::Notation;
use crate::stage::{Command, Input};

/// The commands that are offered only while they can be obeyed.
const OFFERS: [(&str, Command); 2] = [
    ("Make main line", Command::Mainline),
    ("Redo", Command::Redo),
];

pub(super) fn status<R: Replay + Notation>() -> impl Widget<LiveBook<R>> {
    let words =
        |stage: &LiveBook<R>, _: &_| stage.scene().fact("status").unwrap_or_default().to_owned();
    let words = Label::dynamic(words)
        .with_text_size(13.0)
        .with_line_break_mode(LineBreaking::WordWrap);
    let which = |stage: &LiveBook<R>, _: &_| {
        let book = &stage.table().rules;
        [book.can_make_main(), book.can_redo()]
            .iter()
            .position(|&can| can)
    };
    let offer = ViewSwitcher::new(which, |&which, _, _| match which {
        Some(index) => offer(OFFERS[index]).boxed(),
        None => SizedBox::empty().boxed(),
    });
    Flex::row()
        .with_flex_child(words.padding((4.0, 9.0)).expand_width(), 1.0)
        .with_child(offer)
        .padding((6.0, 0.0))
}

fn offer<R: Replay + Notation>(
    (label, command): (&'static str, Command),
) -> impl Widget<LiveBook<R>> {
    let face = Label::new(label)
        .with_text_size(12.0)
        .with_text_color(druid::Color::WHITE);
    sends(face.padding((6.0, 4.0)), Input::Command(command))
        .background(ACCENT)
        .rounded(RADIUS)
}
