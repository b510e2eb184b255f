//! Sharing a window between the board and the panel.

use druid::widget::prelude::*;
use druid::{Point, Rect, WidgetPod};

use super::PANEL_WIDTH;
use crate::board::Rules;
use crate::stage::Scene;
use crate::window::Live;

/// The panel grows to this width, if the board has no use for the room.
const WIDEST: f64 = 400.0;

type Part<R> = WidgetPod<Live<R>, Box<dyn Widget<Live<R>>>>;

/// A board and a panel. `Flex` will not do: how wide the board is depends on how high.
pub(super) struct Beside<R: Rules> {
    parts: [Part<R>; 2],
    /// The panel needs this height, to show a few moves between its controls.
    lowest: f64,
    /// The same, for a panel that changes with the scene.
    pub(super) needs: Box<dyn Fn(&Scene) -> f64>,
}

impl<R: Rules> Beside<R> {
    pub(super) fn new(
        board: impl Widget<Live<R>> + 'static,
        panel: impl Widget<Live<R>> + 'static,
        lowest: f64,
    ) -> Beside<R> {
        Beside {
            parts: [WidgetPod::new(board).boxed(), WidgetPod::new(panel).boxed()],
            lowest,
            needs: Box::new(move |_| lowest),
        }
    }
}

/// Where a board of these proportions and the panel go: side by side, or one above
/// the other if that makes the board larger. The pair is centred.
fn arrange(window: Size, extent: Size, lowest: f64) -> [Rect; 2] {
    let fit = |width: f64, height: f64| {
        let scale = f64::min(width / extent.width, height / extent.height);
        (extent * scale.max(0.0)).round()
    };
    let beside = fit(window.width - PANEL_WIDTH, window.height);
    let above = fit(window.width, window.height - lowest);
    let centred = |size: Size| ((window - size) / 2.0).floor().to_vec2().to_point();
    if above.width > beside.width {
        let width = above.width.max(PANEL_WIDTH).min(window.width);
        let panel = Size::new(width, window.height - above.height);
        return [
            Rect::from_origin_size((centred(above).x, 0.0), above),
            Rect::from_origin_size((centred(panel).x, above.height), panel),
        ];
    }
    let height = beside.height.max(1.5 * lowest).min(window.height);
    let panel = Size::new(WIDEST.min(window.width - beside.width), height);
    let left = centred(beside + panel).x;
    [
        Rect::from_origin_size(Point::new(left, centred(beside).y), beside),
        Rect::from_origin_size(Point::new(left + beside.width, centred(panel).y), panel),
    ]
}

impl<R: Rules> Widget<Live<R>> for Beside<R> {
    fn event(&mut self, ctx: &mut EventCtx, event: &Event, stage: &mut Live<R>, env: &Env) {
        for part in &mut self.parts {
            part.event(ctx, event, stage, env);
        }
    }

    fn lifecycle(&mut self, ctx: &mut LifeCycleCtx, event: &LifeCycle, stage: &Live<R>, env: &Env) {
        for part in &mut self.parts {
            part.lifecycle(ctx, event, stage, env);
        }
    }

    fn update(&mut self, ctx: &mut UpdateCtx, old: &Live<R>, stage: &Live<R>, env: &Env) {
        let lowest = (self.needs)(stage.scene());
        if old.scene().shape != stage.scene().shape || self.lowest != lowest {
            self.lowest = lowest;
            ctx.request_layout();
        }
        for part in &mut self.parts {
            part.update(ctx, stage, env);
        }
    }

    fn layout(
        &mut self,
        ctx: &mut LayoutCtx,
        room: &BoxConstraints,
        stage: &Live<R>,
        env: &Env,
    ) -> Size {
        let areas = arrange(room.max(), stage.scene().shape.extent().size(), self.lowest);
        for (part, area) in self.parts.iter_mut().zip(areas) {
            part.layout(ctx, &BoxConstraints::tight(area.size()), stage, env);
            part.set_origin(ctx, area.origin());
        }
        room.max()
    }

    fn paint(&mut self, ctx: &mut PaintCtx, stage: &Live<R>, env: &Env) {
        for part in &mut self.parts {
            part.paint(ctx, stage, env);
        }
    }
}
