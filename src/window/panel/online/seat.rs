//! A player's row, with whether they are there.

use druid::widget::{Flex, Label, SizedBox, ViewSwitcher};
use druid::{Color, KeyOrValue, Widget, WidgetExt};

use super::{Compared, lounge};
use crate::board::Replay;
use crate::notation::Notation;
use crate::online::lounge::Presence;
use crate::window::panel::style::{MUTED, WARNING};
use crate::window::panel::{self, LiveBook, Pick};

/// This green can be read in either theme.
const HERE: Color = Color::rgb8(0x5F, 0x9E, 0x3A);

pub(super) fn seat<R: Replay + Notation>(pick: Pick) -> impl Widget<LiveBook<R>> {
    let presence = move |stage: &LiveBook<R>, _: &_| {
        Compared(lounge(stage).presence[pick(stage.scene().bottom) as usize])
    };
    let tag = ViewSwitcher::new(presence, |&Compared(presence), _, _| {
        let Some(presence) = presence else {
            return SizedBox::empty().boxed();
        };
        let (sign, color): (_, KeyOrValue<Color>) = match presence {
            Presence::You => ("", MUTED.into()),
            Presence::Here => ("● ", HERE.into()),
            Presence::Away | Presence::Gone => ("○ ", WARNING.into()),
        };
        let label = Label::new(format!("{sign}{}", presence.word()));
        label.with_text_size(12.5).with_text_color(color).boxed()
    });
    Flex::row()
        .with_flex_child(panel::seat::seat(pick), 1.0)
        .with_child(tag)
}
