//! Painting a scene that has a camera.

mod board;
mod carved;
mod lettering;
mod light;
mod painter;
mod piece;
mod turned;

use kurbo::{BezPath, Point};

pub(super) use painter::paint;

/// The closed path through some pixels.
fn polygon(corners: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    for corner in corners {
        if path.elements().is_empty() {
            path.move_to(corner);
        } else {
            path.line_to(corner);
        }
    }
    path.close_path();
    path
}
