//! Points on the board, measured in squares.

use kurbo::{Point, Rect, Size};

use crate::board::{Color, Piece, Place, Shape};

/// A point in the board's plane. `x` runs along the files and `y` along the
/// ranks, so a1 reaches from (0, 0) to (1, 1), whichever way the board is turned.
pub type Spot = Point;

/// The gap between the board and the pieces in hand, in squares.
const TRAY_GAP: f64 = 0.25;

impl Place {
    /// The middle of this place. Each side's hand is a column to the right of the
    /// board as that side sees it, with the pawn nearest.
    pub fn centre(self, shape: Shape) -> Spot {
        let (files, ranks) = (f64::from(shape.files), f64::from(shape.ranks));
        let (x, y) = match self {
            Place::Square(square) => (square.file().index().into(), square.rank().index().into()),
            Place::Hand(Piece { color, role }) => match (color, f64::from(role as u8)) {
                (Color::White, slot) => (files + TRAY_GAP, slot),
                (Color::Black, slot) => (-1.0 - TRAY_GAP, ranks - 1.0 - slot),
            },
        };
        Spot::new(x + 0.5, y + 0.5)
    }

    /// All of this place: one square's worth around its centre.
    pub fn area(self, shape: Shape) -> Rect {
        Rect::from_center_size(self.centre(shape), Size::new(1.0, 1.0))
    }
}

impl Shape {
    /// What must be in view: the board, and the hands if the game has them.
    pub(crate) fn extent(self) -> Rect {
        let board = Rect::new(0.0, 0.0, self.files.into(), self.ranks.into());
        let trays = if self.trays { 1.0 + TRAY_GAP } else { 0.0 };
        board.inflate(trays, 0.0)
    }
}
