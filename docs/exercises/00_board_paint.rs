//! One position, as each of the two players sees it.

use kurbo::{Affine, Size};
use piet::RenderContext;
use rookbook::board::{Board, Color};
use rookbook::paint::{Picture, PictureError, Theme, paint};
use rookbook::stage::Scene;

/// Two boards of `side` pixels on the theme's background, with `gap` pixels between them.
/// White is at the bottom of the left one, and Black of the right.
pub fn both_sides(board: &Board, side: f64, gap: f64) -> Result<Picture, PictureError> {
    todo!("paint the board twice")
}
