//! The four buttons that step through the game.

use druid::kurbo::BezPath;
use druid::widget::Painter;
use druid::{Affine, RenderContext, Widget, WidgetExt, theme};

use super::style::TEXT;
use super::{LiveBook, row, sends};
use crate::board::Replay;
use crate::notation::{Notation, Seek};
use crate::stage::Input;

/// Each button's icon is path data around its middle: not every font has these signs.
const BUTTONS: [(Seek, &str); 4] = [
    (Seek::Start, "M-7 -6h2v12h-2z M6 -6v12l-10 -6z"),
    (Seek::Back, "M4 -6v12l-10 -6z"),
    (Seek::Forward, "M-4 -6v12l10 -6z"),
    (Seek::End, "M7 -6h-2v12h2z M-6 -6v12l10 -6z"),
];

pub(super) fn navigation<R: Replay + Notation>() -> impl Widget<LiveBook<R>> {
    let buttons = BUTTONS.map(|(seek, icon)| {
        let icon = BezPath::from_svg(icon).expect("the icons are valid path data");
        let face = Painter::new(move |ctx, _, env| {
            let ink = if ctx.is_disabled() {
                theme::DISABLED_TEXT_COLOR
            } else {
                TEXT
            };
            let middle = ctx.size().to_rect().center().round().to_vec2();
            ctx.fill(Affine::translate(middle) * &icon, &env.get(ink));
        });
        sends(face.fix_height(32.0), Input::Browse(seek))
            .disabled_if(move |stage: &LiveBook<R>, _| stage.table().rules.find(seek).is_none())
            .boxed()
    });
    row(buttons)
}
