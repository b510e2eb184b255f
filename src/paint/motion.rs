//! Painting the pieces that are neither standing nor lifted.

use kurbo::Rect;
use piet::RenderContext;

use super::paint_piece;
use super::pieces::paint_shadow;
use crate::stage::{FlatView, Pose, Scene};

/// Paints the captured pieces, then those that slide over them, then any shadow.
pub(super) fn paint_motion(rc: &mut impl RenderContext, view: &FlatView, scene: &Scene) {
    for sprite in &scene.sprites {
        if let Pose::Leaving(part) = sprite.pose {
            let cell = view.cell(sprite.place);
            let shrunk = Rect::from_center_size(cell.center(), cell.size() * part);
            paint_piece(rc, shrunk, sprite.piece);
        }
    }
    for sprite in &scene.sprites {
        match sprite.pose {
            Pose::Sliding(spot) => paint_piece(rc, view.cell_at(spot), sprite.piece),
            Pose::Shadow(spot) => paint_shadow(rc, view.cell_at(spot), sprite.piece.role),
            _ => {}
        }
    }
}
