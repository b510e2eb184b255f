//! The squares, and the coordinates inside the edge ones.

use kurbo::{Point, Rect};
use piet::{FontFamily, FontWeight, RenderContext, Text, TextLayout, TextLayoutBuilder};

use super::Theme;
use crate::board::Square;
use crate::stage::FlatView;

/// Coordinates are this high, and this far from the edge, in eighths of the board.
const LETTER_HEIGHT: f64 = 0.15;
const INSET: f64 = 0.04;

pub(super) fn paint_square(rc: &mut impl RenderContext, cell: Rect, square: Square, theme: &Theme) {
    rc.fill(cell, &theme.square(square));
}

/// Writes the rank on a square of the left edge, and the file on one of the
/// bottom edge, each in the colour of the neighbouring squares.
pub(super) fn paint_coordinates(
    rc: &mut impl RenderContext,
    view: &FlatView,
    square: Square,
    theme: &Theme,
) {
    let (cell, board) = (view.cell(square), view.board());
    // A board of fewer and larger squares needs no larger letters.
    let side = board.height() / 8.0;
    let inner = cell.inset(-INSET * side);
    let color = if square.is_dark() {
        theme.light
    } else {
        theme.dark
    };
    let mut lay_out = |label: String| {
        let builder = rc.text().new_text_layout(label).text_color(color);
        let builder = builder.font(FontFamily::SANS_SERIF, LETTER_HEIGHT * side);
        builder.default_attribute(FontWeight::BOLD).build().ok()
    };
    let rank = (cell.x0 == board.x0).then(|| lay_out(square.rank().to_string()));
    let file = (cell.y1 == board.y1).then(|| lay_out(square.file().to_string()));
    if let Some(label) = rank.flatten() {
        rc.draw_text(&label, inner.origin().round());
    }
    if let Some(label) = file.flatten() {
        let corner = Point::new(inner.x1, inner.y1) - label.size().to_vec2();
        rc.draw_text(&label, corner.round());
    }
}
