//! Painting the trays that hold the pieces in hand.

use piet::RenderContext;

use super::Theme;
use super::pieces::paint_ghost;
use crate::board::{Color, Place};
use crate::stage::{FlatView, Scene};

/// Paints each side's tray, if the board has them, with a hollow for every piece.
pub(super) fn paint_trays(
    rc: &mut impl RenderContext,
    view: &FlatView,
    scene: &Scene,
    theme: &Theme,
) {
    for side in Color::ALL {
        let Some(tray) = scene.shape.tray(side) else {
            continue;
        };
        let tray = view.pixels(tray).to_rounded_rect(0.08 * view.side());
        rc.fill(tray, &theme.dark.with_alpha(0.62));
        for piece in scene.shape.slots(side) {
            let cell = view.cell(Place::Hand(piece));
            let hollow = cell.inset(-0.05 * view.side()).round();
            let hollow = hollow.to_rounded_rect(0.06 * view.side());
            rc.fill(hollow, &theme.light.with_alpha(0.2));
            paint_ghost(rc, cell, piece.role);
        }
    }
}
