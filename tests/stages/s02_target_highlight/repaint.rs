//! What the real widget repaints, under druid's harness.

use std::cell::Cell;
use std::rc::Rc;

use druid::widget::prelude::*;
use druid::{InternalEvent, KbKey, Modifiers, Point, Vec2, WidgetExt};
use rookbook::chess::AnythingGoes;
use rookbook::window::{BoardWidget, Live, Mouse};

use super::example;
use crate::screen::*;
use crate::support::*;

/// Clips painting to the invalid region, as a real window does and the harness
/// does not, and counts the pixels in that region.
struct Clipped<W> {
    child: W,
    painted: Rc<Cell<usize>>,
}

impl<T: Data, W: Widget<T>> Widget<T> for Clipped<W> {
    fn event(&mut self, ctx: &mut EventCtx, event: &Event, data: &mut T, env: &Env) {
        self.child.event(ctx, event, data, env);
    }

    fn lifecycle(&mut self, ctx: &mut LifeCycleCtx, event: &LifeCycle, data: &T, env: &Env) {
        self.child.lifecycle(ctx, event, data, env);
    }

    fn update(&mut self, ctx: &mut UpdateCtx, old: &T, new: &T, env: &Env) {
        self.child.update(ctx, old, new, env);
    }

    fn layout(&mut self, ctx: &mut LayoutCtx, room: &BoxConstraints, data: &T, env: &Env) -> Size {
        self.child.layout(ctx, room, data, env)
    }

    fn paint(&mut self, ctx: &mut PaintCtx, data: &T, env: &Env) {
        let region = ctx.region().clone();
        let is_invalid = |&pixel: &Point| region.rects().iter().any(|rect| rect.contains(pixel));
        self.painted
            .set(each_pixel(ctx.size()).filter(is_invalid).count());
        ctx.with_save(|ctx| {
            ctx.clip(region.to_bez_path());
            self.child.paint(ctx, data, env);
        });
    }
}

/// How many pixels are repainted after each event. The patched picture must end
/// up the same as a fresh one.
fn repainted(
    child: impl Widget<Live<AnythingGoes>> + 'static,
    size: (f64, f64),
    events: &[Event],
) -> Vec<usize> {
    let (painted, mut counts) = (Rc::new(Cell::new(0)), Vec::new());
    let widget = Clipped {
        child,
        painted: painted.clone(),
    };
    assert_window_shows_its_scene(example::stage(), widget, size, |window| {
        for event in events {
            painted.set(0);
            window.event(event.clone());
            window.paint_invalid();
            counts.push(painted.get());
        }
    });
    counts
}

/// The knight is carried to f3, and then five pixels further.
fn nudge() -> [Event; 3] {
    let further = middle("f3") + Vec2::new(5.0, 0.0);
    [left_down(middle("g1")), carry(middle("f3")), carry(further)]
}

#[test]
fn step_6_a_drag_repaints_little_more_than_the_piece() {
    let counts = repainted(example::widget(), (400.0, 400.0), &nudge());
    let wanted = [50 * 50, 2 * 50 * 50, 55 * 50];
    assert_eq!(counts, wanted, "pixels repainted after each event");
}

#[test]
fn without_the_controller_a_drag_repaints_everything() {
    let widget = BoardWidget::default().controller(Mouse);
    assert_eq!(repainted(widget, (400.0, 400.0), &nudge()), [400 * 400; 3]);
}

#[test]
fn moving_within_a_square_repaints_nothing() {
    let nearby = middle("e4") + Vec2::new(9.0, 9.0);
    let events = [glide(middle("e4")), glide(nearby), glide(middle("a8"))];
    let counts = repainted(example::widget(), (400.0, 400.0), &events);
    assert_eq!(counts, [50 * 50, 0, 2 * 50 * 50]);
}

#[test]
fn repainting_the_damage_gives_the_same_pixels_as_repainting_everything() {
    let at = Point::new;
    let events = [
        glide(at(60.0, 470.0)),
        left_down(at(60.0, 470.0)),
        carry(at(97.3, 441.8)),
        carry(at(12.0, 300.0)),
        carry(at(-20.0, 40.0)),
        carry(at(280.5, 66.0)),
        left_up(at(280.5, 66.0)),
        left_down(at(500.0, 20.0)),
        carry(at(545.0, 255.0)),
        key_down(KbKey::Escape, Modifiers::empty()),
    ];
    // Look after every event, or a later repaint could hide an earlier smear.
    for count in 1..=events.len() {
        let counts = repainted(example::widget(), (560.0, 501.0), &events[..count]);
        let pixels = counts[count - 1];
        assert!((1..=4 * 63 * 63).contains(&pixels), "{counts:?}");
    }
}

#[test]
fn the_hover_goes_when_the_pointer_leaves_the_window() {
    let (stage, widget) = (example::stage(), example::widget());
    in_harness(stage, widget, (400.0, 400.0), |window| {
        window.event(glide(middle("a4")));
        assert_eq!(window.data().scene().fact("hover"), Some("a4"));
        window.event(Event::Internal(InternalEvent::MouseLeave));
        assert_eq!(window.data().scene().fact("hover"), None);
    });
}
