//! The text field. It only shows the stage's draft: the keys go to the stage, as ever.

use std::rc::Rc;

use druid::kurbo::Line;
use druid::piet::{FontFamily, Text, TextLayout, TextLayoutBuilder};
use druid::widget::Painter;
use druid::widget::prelude::*;
use druid::{Point, WidgetExt};

use super::lounge;
use crate::board::Rules;
use crate::online::Wish;
use crate::window::Live;
use crate::window::panel::style::{ACCENT, MUTED, RADIUS, SURFACE, TEXT};

const MARGIN: f64 = 8.0;

pub(super) fn field<R: Rules>() -> impl Widget<Live<R>> {
    let open = |_: &mut EventCtx, stage: &mut Live<R>, _: &Env| {
        let purpose = lounge(stage).field.purpose;
        Rc::make_mut(stage).handle(Wish::Write(purpose).into());
    };
    Painter::new(paint).fix_height(30.0).on_click(open)
}

fn paint<R: Rules>(ctx: &mut PaintCtx, stage: &Live<R>, env: &Env) {
    let (field, area) = (&lounge(stage).field, ctx.size().to_rect());
    ctx.fill(area.to_rounded_rect(RADIUS), &env.get(SURFACE));
    let (words, ink) = match field.text.as_str() {
        "" => (field.hint, MUTED),
        text => (text, TEXT),
    };
    let builder = ctx.text().new_text_layout(words.to_owned());
    let builder = builder.font(FontFamily::SYSTEM_UI, 12.5);
    let Ok(text) = builder.text_color(env.get(ink)).build() else {
        return;
    };
    // Long text slides to the left, as far as keeps the caret in sight.
    let caret = text
        .hit_test_text_position(field.caret.unwrap_or(0))
        .point
        .x;
    let left = MARGIN.min(area.width() - MARGIN - caret);
    let top = ((area.height() - text.size().height) / 2.0).round();
    ctx.with_save(|ctx| {
        ctx.clip(area.inset(-3.0));
        ctx.draw_text(&text, Point::new(left, top));
    });
    if field.caret.is_some() {
        let x = (left + caret).round() - 0.5;
        ctx.stroke(Line::new((x, 7.0), (x, area.y1 - 7.0)), &env.get(TEXT), 1.0);
        ctx.stroke(
            area.inset(-1.0).to_rounded_rect(RADIUS),
            &env.get(ACCENT),
            2.0,
        );
    }
}
