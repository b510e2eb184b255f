//! A picture of a whole window, with no display.

use std::sync::Arc;

use druid::WidgetExt;
use druid::piet::{ImageFormat, InterpolationMode};
use druid::tests::harness::Harness;
use druid::widget::Controller;
use druid::widget::prelude::*;

use crate::paint::{Picture, PictureError};

/// Keeps every event from a widget, so that no clock runs while it is painted.
struct Still;

impl<T, W: Widget<T>> Controller<T, W> for Still {
    fn event(&mut self, _: &mut W, _: &mut EventCtx, _: &Event, _: &mut T, _: &Env) {}
}

/// Lays out and paints a widget, as a window of this size would show it.
///
/// # Errors
/// If the graphics library cannot make a bitmap of this size.
pub fn photograph<T: Data>(
    widget: impl Widget<T> + 'static,
    data: T,
    size: Size,
) -> Result<Picture, PictureError> {
    let mut pixels: Arc<[u8]> = Arc::default();
    let pose = |harness: &mut Harness<T>| {
        harness.send_initial_events();
        harness.just_layout();
        harness.paint();
    };
    Harness::create_with_render(data, widget.controller(Still), size, pose, |target| {
        pixels = target.into_raw();
    });
    let (width, height) = (size.width as usize, size.height as usize);
    let mut copied = Ok(());
    let picture = Picture::paint(size, |rc| {
        let image = rc.make_image(width, height, &pixels, ImageFormat::RgbaPremul);
        copied = image
            .map(|image| rc.draw_image(&image, size.to_rect(), InterpolationMode::NearestNeighbor));
    });
    copied?;
    picture
}
