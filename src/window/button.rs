//! A flat button that gives a command.

use std::rc::Rc;

use druid::widget::{Label, Painter};
use druid::{RenderContext, Widget, WidgetExt};

use super::Live;
use crate::board::Rules;
use crate::paint::Theme;
use crate::stage::{Command, Input};

/// A button with this label, which sends the stage this command.
pub(super) fn button<R: Rules>(label: &'static str, command: Command) -> impl Widget<Live<R>> {
    let theme = Theme::DARK;
    let face = Painter::new(move |ctx, _: &Live<R>, _| {
        let shape = ctx.size().to_rounded_rect(5.0);
        ctx.fill(shape, &theme.surface);
        if ctx.is_hot() {
            let strength = if ctx.is_active() { 0.2 } else { 0.1 };
            ctx.fill(shape, &theme.text.with_alpha(strength));
        }
    });
    Label::new(label)
        .with_text_size(13.0)
        .with_text_color(theme.text)
        .center()
        .background(face)
        .on_click(move |_, stage: &mut Live<R>, _| {
            Rc::make_mut(stage).handle(Input::Command(command));
        })
}
