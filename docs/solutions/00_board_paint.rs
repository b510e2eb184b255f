//! One position, as each of the two players sees it.

use kurbo::{Affine, Size};
use piet::RenderContext;
use rookbook::board::{Board, Color};
use rookbook::paint::{Picture, PictureError, Theme, paint};
use rookbook::stage::Scene;

/// Two boards of `side` pixels on the theme's background, with `gap` pixels between them.
/// White is at the bottom of the left one, and Black of the right.
pub fn both_sides(board: &Board, side: f64, gap: f64) -> Result<Picture, PictureError> {
    let (page, canvas) = (Size::new(2.0 * side + gap, side), Size::new(side, side));
    let mut scene = Scene::new(board);
    Picture::paint(page, |rc| {
        rc.fill(page.to_rect(), &Theme::DARK.background);
        for bottom in Color::ALL {
            scene.bottom = bottom;
            paint(rc, &scene, &Theme::DARK, canvas, &[canvas.to_rect()]);
            // `paint` always starts at (0, 0), so move (0, 0).
            rc.transform(Affine::translate((side + gap, 0.0)));
        }
    })
}
