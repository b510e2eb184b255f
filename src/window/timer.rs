//! Brings the time to the stage.

use std::rc::Rc;

use druid::TimerToken;
use druid::widget::Controller;
use druid::widget::prelude::*;
use web_time::Instant;

use super::Live;
use crate::board::Rules;
use crate::stage::Input;

/// Tells the stage how much time has passed, and sets a druid timer whenever a
/// layer is waiting. It goes around everything else, so that it sees every event.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timer {
    /// When the stage was last brought up to date.
    last_event: Option<Instant>,
    /// The timer that is running, and when it is due.
    alarm: Option<(TimerToken, Instant)>,
}

impl<R: Rules, W: Widget<Live<R>>> Controller<Live<R>, W> for Timer {
    fn event(
        &mut self,
        child: &mut W,
        ctx: &mut EventCtx,
        event: &Event,
        stage: &mut Live<R>,
        env: &Env,
    ) {
        // The time comes first, or a message that this event puts up would be
        // charged for the time before it.
        let now = Instant::now();
        if let (Some(before), Some(_)) = (self.last_event.replace(now), stage.wake_in()) {
            Rc::make_mut(stage).handle(Input::Elapsed(now - before));
        }
        child.event(ctx, event, stage, env);

        if let Event::Timer(rung) = event {
            self.alarm.take_if(|(token, _)| token == rung);
        }
        // A druid timer cannot be cancelled. One that rings too early does no harm:
        // the layer is still waiting, and we set another.
        if let Some(wait) = stage.wake_in()
            && self.alarm.is_none_or(|(_, due)| now + wait < due)
        {
            self.alarm = Some((ctx.request_timer(wait), now + wait));
        }
    }
}
