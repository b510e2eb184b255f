//! Repaints only what has changed.

use druid::widget::Controller;
use druid::widget::prelude::*;

use super::{Canvas, Live};
use crate::board::Rules;
use crate::stage::damage;

/// Asks for just the damaged squares to be painted, where the board widget
/// would ask for everything. It goes around the board, inside any layout.
#[derive(Clone, Copy, Debug)]
pub struct RepaintChanges;

impl<R: Rules, W: Widget<Live<R>>> Controller<Live<R>, W> for RepaintChanges {
    fn update(
        &mut self,
        child: &mut W,
        ctx: &mut UpdateCtx,
        old: &Live<R>,
        new: &Live<R>,
        env: &Env,
    ) {
        let canvas = Canvas::new(ctx.window_origin(), ctx.size(), ctx.scale());
        let view = new.scene().view(canvas.size);
        let Some(damaged) = damage(old.scene(), new.scene(), &*view) else {
            return child.update(ctx, old, new, env);
        };
        for pixels in damaged {
            ctx.request_paint_rect(canvas.to_points.transform_rect_bbox(pixels));
        }
    }
}
