//! The order in which a scene is painted.

use kurbo::{Rect, Size};
use piet::RenderContext;

use super::marks::paint_mark;
use super::motion::paint_motion;
use super::overlays::paint_overlay;
use super::pieces::paint_ghost;
use super::squares::{paint_coordinates, paint_square};
use super::trays::paint_trays;
use super::{Theme, paint_piece};
use crate::stage::{FlatView, Pose, Scene};

/// Paints a scene on a canvas of this many pixels, from the back to the front.
///
/// Whatever lies wholly outside the `dirty` rectangles is skipped, so the caller
/// should have clipped to them. To paint everything, pass the whole canvas.
pub fn paint(
    rc: &mut impl RenderContext,
    scene: &Scene,
    theme: &Theme,
    canvas: Size,
    dirty: &[Rect],
) {
    let view = FlatView::new(scene, canvas);
    let is_dirty = |cell: Rect| dirty.iter().any(|rect| rect.intersect(cell).area() > 0.0);

    if view.board() != canvas.to_rect() {
        rc.fill(canvas.to_rect(), &theme.background);
        paint_trays(rc, &view, scene, theme);
    }
    let squares = || scene.shape.squares().filter(|&at| is_dirty(view.cell(at)));
    for square in squares() {
        paint_square(rc, view.cell(square), square, theme);
    }
    for mark in scene
        .marks
        .iter()
        .filter(|mark| is_dirty(view.cell(mark.place)))
    {
        paint_mark(rc, view.cell(mark.place), mark.figure, theme.ink(mark.ink));
    }
    for square in squares() {
        paint_coordinates(rc, &view, square, theme);
    }
    paint_sprites(rc, &view, scene, is_dirty);
    for overlay in &scene.overlays {
        paint_overlay(rc, &view, overlay, scene, theme);
    }
}

/// Paints every piece's place first, so that a lifted piece passes over all the others.
fn paint_sprites(
    rc: &mut impl RenderContext,
    view: &FlatView,
    scene: &Scene,
    is_dirty: impl Fn(Rect) -> bool,
) {
    for sprite in scene
        .sprites
        .iter()
        .filter(|sprite| is_dirty(view.cell(sprite.place)))
    {
        match sprite.pose {
            Pose::Standing => paint_piece(rc, view.cell(sprite.place), sprite.piece),
            Pose::Lifted(_) => paint_ghost(rc, view.cell(sprite.place), sprite.piece.role),
            _ => {}
        }
    }
    paint_motion(rc, view, scene);
    for sprite in &scene.sprites {
        if let Pose::Lifted(spot) = sprite.pose {
            paint_piece(rc, view.cell_at(spot), sprite.piece);
        }
    }
}
