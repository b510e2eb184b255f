//! `--trace`: the window's own transcript.

use std::io::{self, Write};

use druid::KbKey;
use druid::widget::Controller;
use druid::widget::prelude::*;

use crate::board::Rules;
use crate::stage::{Scene, frame};
use crate::window::Live;

/// Prints a frame whenever an event changes the scene's text.
pub(super) struct Trace {
    is_on: bool,
    /// The last frame printed, without its step.
    printed: String,
}

impl Trace {
    pub(super) fn new(is_on: bool) -> Trace {
        Trace {
            is_on,
            printed: String::new(),
        }
    }

    /// The frame to print after this event, if its text has changed.
    pub(super) fn news(&mut self, event: &Event, scene: &Scene) -> Option<String> {
        let text = self.is_on.then(|| frame("", scene));
        let text = text.filter(|text| *text != self.printed)?;
        let step = self.describe(event, scene);
        self.printed = text;
        Some(frame(&step, scene))
    }

    /// The event, in the words of a script as far as it has any.
    fn describe(&self, event: &Event, scene: &Scene) -> String {
        // Only the board knows where it is in the window, so ask what it made of the pointer.
        let mut facts = ["target", "hover", "held"].into_iter();
        let pointed = facts.find_map(|key| scene.fact(key)?.rsplit(' ').next());
        let at = pointed.filter(|&word| word != "board").unwrap_or("off");
        match event {
            _ if self.printed.is_empty() => "start".to_owned(),
            Event::MouseDown(mouse) if mouse.button.is_left() => format!("press {at}"),
            Event::MouseDown(_) => format!("key {}", KbKey::Escape),
            Event::MouseMove(mouse) if mouse.buttons.has_right() => "orbit".to_owned(),
            Event::Wheel(mouse) if mouse.mods.ctrl() => "zoom".to_owned(),
            Event::MouseUp(mouse) if mouse.button.is_right() => format!("key {}", KbKey::Escape),
            Event::MouseMove(_) => format!("hover {at}"),
            Event::MouseUp(_) => "release".to_owned(),
            Event::KeyDown(key) if key.mods.ctrl() => format!("key Ctrl+{}", key.key),
            Event::KeyDown(key) => format!("key {}", key.key),
            Event::Timer(_) | Event::AnimFrame(_) => "wait".to_owned(),
            Event::Command(_) | Event::KeyUp(_) if scene.fact("online").is_some() => {
                "news".to_owned()
            }
            _ => "hover off".to_owned(),
        }
    }
}

impl<R: Rules, W: Widget<Live<R>>> Controller<Live<R>, W> for Trace {
    fn event(
        &mut self,
        child: &mut W,
        ctx: &mut EventCtx,
        event: &Event,
        stage: &mut Live<R>,
        env: &Env,
    ) {
        child.event(ctx, event, stage, env);
        if let Some(frame) = self.news(event, stage.scene()) {
            // If nobody is reading any more, the game can still go on.
            let _ = writeln!(io::stdout(), "{frame}");
        }
    }
}
