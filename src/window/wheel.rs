//! Brings the mouse wheel to the stage.

use std::rc::Rc;

use druid::widget::Controller;
use druid::widget::prelude::*;

use super::Live;
use crate::board::Rules;
use crate::notation::Seek;
use crate::stage::Input;

/// What druid reports for one notch of a wheel.
pub(super) const NOTCH: f64 = 120.0;

/// Turns the wheel into inputs, one for each notch. It goes around the board alone,
/// so that over the move list the wheel still scrolls.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wheel {
    /// A touchpad sends a little at a time, which adds up here.
    turned: f64,
}

impl<R: Rules, W: Widget<Live<R>>> Controller<Live<R>, W> for Wheel {
    fn event(
        &mut self,
        child: &mut W,
        ctx: &mut EventCtx,
        event: &Event,
        stage: &mut Live<R>,
        env: &Env,
    ) {
        if let Event::Wheel(mouse) = event
            && !(mouse.mods.ctrl() || mouse.mods.meta())
        {
            self.turned += mouse.wheel_delta.y;
            let seek = if self.turned < 0.0 {
                Seek::Back
            } else {
                Seek::Forward
            };
            for _ in 0..(self.turned.abs() / NOTCH) as u32 {
                Rc::make_mut(stage).handle(Input::Wheel(seek));
            }
            self.turned %= NOTCH;
        }
        child.event(ctx, event, stage, env);
    }
}
