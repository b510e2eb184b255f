//! Choosing the painter that matches the scene's view.

use kurbo::{Rect, Size};
use piet::RenderContext;

use super::{Theme, painter, solid};
use crate::stage::Scene;

/// Paints a scene on a canvas of this many pixels: flat, or through its camera if it has one.
///
/// What lies wholly outside the `dirty` rectangles may be skipped, so the caller should
/// have clipped to them. To paint everything, pass the whole canvas.
pub fn paint(
    rc: &mut impl RenderContext,
    scene: &Scene,
    theme: &Theme,
    canvas: Size,
    dirty: &[Rect],
) {
    match scene.camera {
        Some(camera) => solid::paint(rc, scene, camera, theme, canvas, dirty),
        None => painter::paint(rc, scene, theme, canvas, dirty),
    }
}
