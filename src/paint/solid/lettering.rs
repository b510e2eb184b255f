//! The coordinates on the rim.
//!
//! piet cannot set text in perspective, so these sixteen signs are strokes of our own.

use std::sync::LazyLock;

use kurbo::{Affine, BezPath};
use piet::{Color as Paint, RenderContext};

use crate::board::Color;
use crate::stage::solid::{PerspectiveView, Vec3};
use crate::stage::{Scene, Spot};

/// SVG path data around (0, 0), in hundredths of a square, with y pointing down.
const LETTERS: [&str; 8] = [
    "M5 -6 V7 M5 -2 C1 -10 -6 -6 -6 0.5 C-6 7 1 10 5 3",
    "M-5 -12 V7 M-5 -2 C-1 -10 6 -6 6 0.5 C6 7 -1 10 -5 3",
    "M5 -4 C1 -9 -6 -6 -6 0.5 C-6 7 1 9 5 5",
    "M5 -12 V7 M5 -2 C1 -10 -6 -6 -6 0.5 C-6 7 1 10 5 3",
    "M-6 0 H5.5 C5 -9 -6 -8 -6 0.5 C-6 7 1 9 5 5",
    "M5 -11 Q-1 -13 -1 -6 V7 M-5 -5 H4",
    "M5 -7 V6 C5 13 -2 13 -5 10 M5 -3 C1 -11 -6 -7 -6 -1 C-6 5 1 8 5 2",
    "M-5 -12 V7 M-5 -2 C-2 -8 5 -8 5 -1 V7",
];

const DIGITS: [&str; 8] = [
    "M-4 -6 L1 -10 V10",
    "M-6 -6 C-4 -13 9 -11 5 -2 L-6 10 H7",
    "M-5 -8 C4 -14 11 -2 -1 -1 C12 0 5 15 -6 8",
    "M3 10 V-10 L-7 4 H7",
    "M5 -10 H-4 L-5 -1 C9 -6 10 15 -6 8",
    "M4 -10 C-9 -10 -9 10 0 10 C10 9 7 -7 -5 0",
    "M-6 -10 H6 L-2 10",
    "M0 -1 C-8 -3 -6 -10 0 -10 C6 -10 8 -3 0 -1 C-9 1 -7 10 0 10 C7 10 9 1 0 -1",
];

static SIGNS: LazyLock<[[BezPath; 8]; 2]> = LazyLock::new(|| {
    let parse = |data: &str| BezPath::from_svg(data).expect("the signs are valid path data");
    [LETTERS.map(parse), DIGITS.map(parse)]
});

/// Writes the files along the bottom player's edge, and the ranks up both sides.
pub(super) fn paint_coordinates(
    rc: &mut impl RenderContext,
    view: &PerspectiveView,
    scene: &Scene,
    ink: Paint,
) {
    let (files, ranks) = (f64::from(scene.shape.files), f64::from(scene.shape.ranks));
    let (upright, near) = match scene.bottom {
        Color::White => (Affine::FLIP_Y, -0.21),
        Color::Black => (Affine::FLIP_X, ranks + 0.21),
    };
    let mut write = |sign: &BezPath, spot: Spot| {
        let point = Vec3::above(spot, 0.0);
        let laid = view.lens.patch(point) * upright * Affine::scale(0.01);
        rc.stroke(laid * sign, &ink, 0.02 * view.lens.scale_at(point));
    };
    // A tray leaves less room beside the squares.
    let aside = if scene.shape.trays { 0.14 } else { 0.21 };
    let [letters, digits] = &*SIGNS;
    for (file, letter) in (0..scene.shape.files).zip(letters) {
        write(letter, Spot::new(f64::from(file) + 0.5, near));
    }
    for (rank, digit) in (0..scene.shape.ranks).zip(digits) {
        write(digit, Spot::new(-aside, f64::from(rank) + 0.5));
        write(digit, Spot::new(files + aside, f64::from(rank) + 0.5));
    }
}
