//! From druid's display points to the screen's real pixels.

use druid::{Affine, Point, Rect, Scalable, Scale, Size, Vec2};

/// A widget's area, in whole pixels.
///
/// druid measures in display points. At a scale of 1.25 most of them fall between
/// pixels, and an edge drawn there is blurred, so the board is laid out in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Canvas {
    /// How many pixels wide and high it is.
    pub(crate) size: Size,
    /// From its pixels to the widget's display points.
    pub(crate) to_points: Affine,
}

impl Canvas {
    /// The canvas of a widget of this size, at this origin in its window.
    pub(crate) fn new(origin: Point, size: Size, scale: Scale) -> Canvas {
        let pixels = Rect::from_origin_size(origin, size).to_px(scale).round();
        Canvas {
            size: pixels.size(),
            to_points: Affine::translate(-origin.to_vec2())
                * Affine::scale_non_uniform(1.0 / scale.x(), 1.0 / scale.y())
                * Affine::translate(pixels.origin().to_vec2()),
        }
    }

    /// The pixel at one of the widget's display points.
    pub(crate) fn pixel(&self, point: Point) -> Point {
        // Pixel 63, divided by the scale and multiplied again, can come back as 62.999….
        self.to_points.inverse() * point + Vec2::new(1e-6, 1e-6)
    }
}
