//! Looking at the pixels that a widget paints under druid's harness.

use std::rc::Rc;
use std::sync::Arc;

use druid::tests::harness::Harness;
use druid::{Color, Point, Size, Widget};
use rookbook::board::Rules;
use rookbook::paint::Picture;
use rookbook::stage::{Scene, Stage};
use rookbook::window::Live;

/// A curve's smoothed edge can come out this many 255ths different when it is clipped.
const ROUNDING: u8 = 2;

/// The top left corner of every pixel in a canvas of this size, row by row.
pub fn each_pixel(size: Size) -> impl Iterator<Item = Point> {
    let row = move |y: u16| (0..size.width as u16).map(move |x| Point::new(x.into(), y.into()));
    (0..size.height as u16).flat_map(row)
}

/// Paints the widget once and runs `act`. The window must then look like
/// a fresh picture of its stage.
pub fn assert_window_shows_its_scene<R: Rules>(
    stage: Stage<R>,
    widget: impl Widget<Live<R>> + 'static,
    size: (f64, f64),
    mut act: impl FnMut(&mut Harness<Live<R>>),
) {
    let size = Size::from(size);
    let mut scene: Scene = stage.scene().clone();
    let mut bytes: Arc<[u8]> = Arc::default();
    let run = |harness: &mut Harness<Live<R>>| {
        harness.send_initial_events();
        harness.just_layout();
        harness.paint();
        act(harness);
        scene = harness.data().scene().clone();
    };
    Harness::create_with_render(Rc::new(stage), widget, size, run, |target| {
        bytes = target.into_raw();
    });

    let fresh = Picture::of(&scene, size).unwrap();
    assert_eq!(bytes.len(), 4 * size.area() as usize);
    for (pixel, rgba) in each_pixel(size).zip(bytes.chunks(4)) {
        let shown = Color::rgba8(rgba[0], rgba[1], rgba[2], rgba[3]);
        let wanted = fresh.color_at(pixel).unwrap();
        let channels = wanted.as_rgba_u32().to_be_bytes().into_iter().zip(rgba);
        assert!(
            channels.map(|(a, &b)| a.abs_diff(b)).max() <= Some(ROUNDING),
            "at {pixel} the window has {shown:?}, but a fresh picture has {wanted:?}"
        );
    }
}
