//! A chequerboard in a window, with nothing but druid.

use druid::widget::prelude::*;
use druid::{AppLauncher, Color, PlatformError, Rect, WindowDesc};

const LIGHT: Color = Color::rgb8(0xF0, 0xD9, 0xB5);
const DARK: Color = Color::rgb8(0xB5, 0x88, 0x63);

struct Chequerboard;

// The `()` is the data that the widget shows. This one has none.
impl Widget<()> for Chequerboard {
    // The mouse, a key or a timer did something.
    fn event(&mut self, _: &mut EventCtx, _: &Event, _: &mut (), _: &Env) {}

    // Something happened to the widget itself, such as gaining the focus.
    fn lifecycle(&mut self, _: &mut LifeCycleCtx, _: &LifeCycle, _: &(), _: &Env) {}

    // The data has changed.
    fn update(&mut self, _: &mut UpdateCtx, _old: &(), _new: &(), _: &Env) {}

    // How big would we like to be? As big as we may.
    fn layout(&mut self, _: &mut LayoutCtx, room: &BoxConstraints, _: &(), _: &Env) -> Size {
        room.max()
    }

    // Draw. (0, 0) is the top left corner, and y grows downwards.
    fn paint(&mut self, ctx: &mut PaintCtx, _: &(), _: &Env) {
        let size = ctx.size();
        let side = size.min_side() / 8.0;
        let left = (size.width - 8.0 * side) / 2.0;
        let top = (size.height - 8.0 * side) / 2.0;

        for row in 0..8 {
            for column in 0..8 {
                let x = left + f64::from(column) * side;
                let y = top + f64::from(row) * side;
                let color = if (row + column) % 2 == 0 { LIGHT } else { DARK };
                ctx.fill(Rect::new(x, y, x + side, y + side), &color);
            }
        }
    }
}

fn main() -> Result<(), PlatformError> {
    let window = WindowDesc::new(Chequerboard)
        .title("My chessboard")
        .window_size((480.0, 480.0));
    AppLauncher::with_window(window).launch(())
}
