//! The list of a file's games, with its heading and its search.

use druid::widget::{CrossAxisAlignment, Flex, Label, LineBreaking};
use druid::{Env, Widget, WidgetExt};

use super::rows::Rows;
use super::{dialog, heading_font};
use crate::board::Rules;
use crate::files::{Answer, Request};
use crate::stage::{Dialog, GamePage};
use crate::window::Live;
use crate::window::panel::button;
use crate::window::panel::style::{INSET, MUTED, RADIUS, SURFACE};

const ROW_HEIGHT: f64 = 44.0;

pub(super) fn page<R: Rules>(stage: &Live<R>) -> Option<&GamePage> {
    match dialog(stage)? {
        Dialog::Games(page) => Some(page),
        Dialog::Card(_) => None,
    }
}

pub(super) fn games<R: Rules>() -> impl Widget<Live<R>> {
    let label = |words: fn(&Live<R>, &GamePage) -> String| {
        let text = move |stage: &Live<R>, _: &Env| page(stage).map(|page| words(stage, page));
        Label::dynamic(move |stage, env| text(stage, env).unwrap_or_default())
            .with_line_break_mode(LineBreaking::Clip)
    };
    let name = label(|stage, _| stage.scene().fact("file").unwrap_or("Pasted games").into());
    let count = label(|_, page| match page.found {
        1 => "1 game".to_owned(),
        found => format!("{found} games"),
    });
    let search = label(|_, page| match page.search.as_str() {
        "" => "Type to search by player, event or year".to_owned(),
        search => format!("› {search}_"),
    });
    let search = search.with_text_size(13.0).with_text_color(MUTED);
    let search = search.padding((8.0, 7.0)).expand_width();
    let heading = Flex::row()
        .with_flex_child(name.with_font(heading_font()).expand_width(), 1.0)
        .with_child(
            count
                .with_text_size(13.0)
                .with_text_color(MUTED)
                .padding((10.0, 0.0)),
        )
        .with_child(button("Close", Request::Answer(Answer::Cancel).into()).fix_width(64.0));
    Flex::column()
        .cross_axis_alignment(CrossAxisAlignment::Fill)
        .with_child(heading)
        .with_spacer(10.0)
        .with_child(search.background(INSET).rounded(RADIUS))
        .with_spacer(10.0)
        .with_flex_child(Rows::default().background(SURFACE).rounded(RADIUS), 1.0)
        .padding(16.0)
        .fix_size(600.0, 114.0 + ROW_HEIGHT * GamePage::ROWS as f64)
}
