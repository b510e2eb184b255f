//! A question or a report, with its buttons.

use druid::widget::{CrossAxisAlignment, Flex, Label, LineBreaking};
use druid::{Color, Widget, WidgetExt};

use super::heading_font;
use crate::board::Rules;
use crate::files::Request;
use crate::stage::Card;
use crate::window::Live;
use crate::window::panel::style::{ACCENT, MUTED, RADIUS};
use crate::window::panel::{button, sends};

pub(super) fn card<R: Rules>(card: &Card) -> impl Widget<Live<R>> + use<R> {
    let words = |text: &str| Label::new(text).with_line_break_mode(LineBreaking::WordWrap);
    let mut buttons = Flex::row().with_flex_spacer(1.0);
    for (index, (label, answer)) in card.buttons.iter().enumerate() {
        let input = Request::Answer(*answer).into();
        let face = if index == card.focus {
            let face = Label::new(label.as_str()).with_text_size(12.5);
            let face = face.with_text_color(Color::WHITE).center().fix_height(30.0);
            sends(face, input)
                .background(ACCENT)
                .rounded(RADIUS)
                .boxed()
        } else {
            button(label.clone(), input).boxed()
        };
        buttons = buttons.with_spacer(6.0).with_child(face.fix_width(92.0));
    }
    Flex::column()
        .cross_axis_alignment(CrossAxisAlignment::Fill)
        .with_child(words(&card.title).with_font(heading_font()))
        .with_spacer(8.0)
        .with_child(
            words(&card.detail)
                .with_text_size(13.0)
                .with_text_color(MUTED),
        )
        .with_spacer(20.0)
        .with_child(buttons)
        .padding(20.0)
        .fix_width(440.0)
}
