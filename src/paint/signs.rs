//! Painting arrows and halos.

use kurbo::{BezPath, Circle, Point, Rect};
use piet::{Color, RadialGradient, RenderContext};

/// An arrow on each side of the piece, so that one shows from wherever it is seen.
/// They point down the cell if `downward` is 1, and up it if that is -1.
pub(super) fn paint_arrows(rc: &mut impl RenderContext, cell: Rect, downward: f64, ink: Color) {
    const OUTLINE: [(f64, f64); 7] = [
        (0.0, 0.15),
        (0.095, 0.02),
        (0.032, 0.02),
        (0.032, -0.13),
        (-0.032, -0.13),
        (-0.032, 0.02),
        (-0.095, 0.02),
    ];
    let mut arrows = BezPath::new();
    for middle in [0.16, 0.84] {
        let [tip, rest @ ..] = OUTLINE.map(|(x, y)| {
            let (x, y) = (middle + x, 0.46 + y * downward);
            Point::new(cell.x0 + x * cell.width(), cell.y0 + y * cell.height())
        });
        arrows.move_to(tip);
        rest.into_iter().for_each(|corner| arrows.line_to(corner));
        arrows.close_path();
    }
    rc.fill(arrows, &ink.with_alpha(0.8));
}

/// A square that is gilded all over, and brightest behind its piece.
pub(super) fn paint_halo(rc: &mut impl RenderContext, cell: Rect, ink: Color) {
    let light = (Color::WHITE.with_alpha(0.7), Color::WHITE.with_alpha(0.0));
    let side = cell.width().min(cell.height());
    rc.fill(cell, &ink.with_alpha(0.72));
    rc.fill(cell, &RadialGradient::new(0.5, light));
    let ring = Circle::new(cell.center(), 0.46 * side);
    rc.stroke(ring, &Color::WHITE.with_alpha(0.85), 0.025 * side);
}
