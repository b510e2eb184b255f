//! From points in space to pixels, and back.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::{Ray, Vec3};

/// An eye, and a sheet of pixels in front of it.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// Where the eye is.
    pub eye: Vec3,
    /// The eye's own three directions, each one square long.
    ahead: Vec3,
    right: Vec3,
    up: Vec3,
    /// How far the sheet is from the eye, in pixels.
    focal: f64,
    /// The pixel that is straight ahead.
    centre: Point,
}

impl Lens {
    /// An upright eye that looks at `target`, and has it at pixel (0, 0).
    pub fn new(eye: Vec3, target: Vec3, focal: f64) -> Lens {
        let ahead = (target - eye).unit();
        let right = ahead.cross(Vec3::UP).unit();
        Lens {
            eye,
            ahead,
            right,
            up: right.cross(ahead),
            focal,
            centre: Point::ZERO,
        }
    }

    /// The pixel at which a point is seen. The point must be in front of the eye.
    pub fn project(&self, point: Vec3) -> Point {
        let sight = point - self.eye;
        let depth = sight.dot(self.ahead);
        // Rows of pixels count downwards.
        let aside = Vec2::new(sight.dot(self.right), -sight.dot(self.up));
        self.centre + aside * (self.focal / depth)
    }

    /// The line of all the points that are seen at this pixel.
    pub fn ray(&self, pixel: Point) -> Ray {
        let aside = (pixel - self.centre) / self.focal;
        Ray {
            origin: self.eye,
            direction: self.ahead + self.right * aside.x - self.up * aside.y,
        }
    }

    /// The box of pixels around some points.
    pub(crate) fn frame(&self, points: impl IntoIterator<Item = Vec3>) -> Rect {
        let pixels = points.into_iter().map(|point| self.project(point));
        let dots = pixels.map(|pixel| Rect::from_points(pixel, pixel));
        dots.reduce(|a, b| a.union(b)).unwrap_or_default()
    }

    /// The same eye, with the sheet moved until `subject` fills the canvas `zoom` times over.
    pub(super) fn fitted(self, subject: Vec<Vec3>, canvas: Size, zoom: f64) -> Lens {
        let frame = self.frame(subject);
        let fit = f64::min(canvas.width / frame.width(), canvas.height / frame.height());
        let scale = zoom * fit.max(1.0);
        Lens {
            focal: self.focal * scale,
            centre: canvas.to_rect().center() - (frame.center() - self.centre) * scale,
            ..self
        }
    }

    /// How many pixels long one square looks at this point, seen side on.
    pub(crate) fn scale_at(&self, point: Vec3) -> f64 {
        self.focal / (point - self.eye).dot(self.ahead)
    }

    /// The level direction that is to the eye's right.
    pub(crate) fn right(&self) -> Vec3 {
        self.right
    }

    /// The nearest that an `Affine` comes to [`project`](Lens::project), for a small
    /// level patch. It takes offsets from `point` to pixels.
    pub(crate) fn patch(&self, point: Vec3) -> Affine {
        let span = |half: Vec3| self.project(point + half) - self.project(point - half);
        let x = span(Vec3::new(0.5, 0.0, 0.0));
        let y = span(Vec3::new(0.0, 0.5, 0.0));
        let middle = self.project(point);
        Affine::new([x.x, x.y, y.x, y.y, middle.x, middle.y])
    }
}
