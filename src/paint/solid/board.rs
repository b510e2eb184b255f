//! Painting the board as a slab of wood, with a rim.

use kurbo::{Rect, Shape as _};
use piet::{Color as Paint, RenderContext};

use super::lettering::paint_coordinates;
use super::light::{Light, mix};
use super::polygon;
use crate::board::{Color, Place};
use crate::paint::Theme;
use crate::stage::Scene;
use crate::stage::solid::{PerspectiveView, THICKNESS, Vec3};

const WALNUT: Paint = Paint::rgb8(0x5E, 0x3B, 0x25);

/// How much is planed off the rim's top edge.
const BEVEL: f64 = 0.06;

/// The colour of the table. Ebony would be lost on a dark theme's own background.
pub(super) fn table(theme: &Theme) -> Paint {
    mix(theme.background, Paint::rgb8(0x74, 0x98, 0x8C), 0.42)
}

pub(super) fn paint_board(
    rc: &mut impl RenderContext,
    view: &PerspectiveView,
    scene: &Scene,
    theme: &Theme,
) {
    let shape = scene.shape;
    let level = |area: Rect| polygon(view.quad(area, 0.0));
    let top = view.slab().inflate(-BEVEL, -BEVEL);
    paint_table_shadow(rc, view, table(theme));
    paint_sides(rc, view, (view.slab(), -THICKNESS), (view.slab(), -BEVEL));
    paint_sides(rc, view, (view.slab(), -BEVEL), (top, 0.0));
    rc.fill(level(top), &WALNUT);
    for tray in Color::ALL.into_iter().filter_map(|side| shape.tray(side)) {
        rc.fill(level(tray), &mix(WALNUT, theme.dark, 0.45));
    }
    // The light squares are one sheet with the dark ones laid on it, which leaves no seams.
    let grid = Rect::new(0.0, 0.0, shape.files.into(), shape.ranks.into());
    rc.fill(
        level(grid.inflate(0.03, 0.03)),
        &mix(WALNUT, Paint::BLACK, 0.45),
    );
    rc.fill(level(grid), &stained(theme.light));
    for square in shape.squares().filter(|square| square.is_dark()) {
        rc.fill(level(Place::from(square).area(shape)), &stained(theme.dark));
    }
    paint_coordinates(rc, view, scene, mix(WALNUT, theme.light, 0.8));
}

/// Solid pieces have no outlines, so the squares are darkened until ivory stands out on them.
fn stained(color: Paint) -> Paint {
    mix(color, Paint::rgb8(0x6B, 0x3C, 0x14), 0.24)
}

/// piet cannot blur a slanting shape, so the soft edge is a pile of ever darker ones.
fn paint_table_shadow(rc: &mut impl RenderContext, view: &PerspectiveView, table: Paint) {
    const STEPS: u8 = 8;
    for step in 1..=STEPS {
        let part = f64::from(step) / f64::from(STEPS);
        let spread = 0.3 * (1.0 - part) + 0.02;
        // Two crossed rectangles, joined at the corners, are as good as a rounded one.
        let [wide, long] = [(spread, spread / 3.0), (spread / 3.0, spread)]
            .map(|(x, y)| view.quad(view.slab().inflate(x, y), -THICKNESS));
        let corners = [
            wide[0], long[0], long[1], wide[1], wide[2], long[2], long[3], wide[3],
        ];
        rc.fill(
            polygon(corners),
            &mix(table, Paint::BLACK, 0.55 * part * part),
        );
    }
}

/// Paints the four faces between a lower rectangle and a higher one, if they can be seen.
fn paint_sides(
    rc: &mut impl RenderContext,
    view: &PerspectiveView,
    (low, floor): (Rect, f64),
    (high, ceiling): (Rect, f64),
) {
    let (below, above) = (view.quad(low, floor), view.quad(high, ceiling));
    let light = Light::at(&view.lens, Vec3::above(low.center(), 0.0), |same| same);
    let tilt = (high.x0 - low.x0) / (ceiling - floor);
    let outwards = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
    for (side, (x, y)) in outwards.into_iter().enumerate() {
        let next = (side + 1) % 4;
        let face = polygon([below[side], below[next], above[next], above[side]]);
        // From behind, a face's corners run the other way round.
        if face.area() < 0.0 {
            let brightness = light.brightness(Vec3::new(x, y, tilt).unit());
            let lit = mix(WALNUT, Paint::rgb8(0xC0, 0x8A, 0x5C), 0.6 * tilt);
            rc.fill(
                face,
                &mix(Paint::BLACK, lit, (0.35 + 0.8 * brightness).min(1.0)),
            );
        }
    }
}
