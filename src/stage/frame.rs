//! A scene as text, for snapshots.

use super::{Figure, Overlay, Scene};
use crate::board::{Piece, Square};

/// One frame of a transcript: the step that led here, a diagram, and the facts.
pub fn frame(step: &str, scene: &Scene) -> String {
    let plain = |_, cell: [char; 3]| String::from_iter(cell);
    let mut text = format!("> {step}\n{}", diagram(scene, plain));
    text += &format!("board: {}\n", scene.board().placement(scene.shape));
    for fact in &scene.facts {
        text += &format!("{}: {}\n", fact.key, fact.value);
    }
    text
}

/// The board and its marks, a line for each rank, in the signs that [`Figure`] lists.
/// Each square passes through `dress`, which may add colour.
pub fn diagram(scene: &Scene, dress: impl Fn(Square, [char; 3]) -> String) -> String {
    let (rows, mut text) = (scene.rows(), String::new());
    for row in &rows {
        let cells: String = row.iter().map(|&at| dress(at, cell(scene, at))).collect();
        text += &format!("{} {}\n", row[0].rank(), cells.trim_end());
    }
    let bottom_row = rows.last().into_iter().flatten();
    let files: String = bottom_row.map(|at| format!("  {}", at.file())).collect();
    text + &format!(" {files}\n")
}

/// A square is three characters: what stands on it, and a sign on either side.
fn cell(scene: &Scene, square: Square) -> [char; 3] {
    let piece = scene.board()[square];
    let [mut left, mut middle, mut right] = [' ', piece.map_or('.', Piece::letter), ' '];
    // A threat keeps the right-hand side, even from a bracket drawn after it.
    let mut threat = None;
    for mark in scene
        .marks
        .iter()
        .filter(|mark| mark.place == square.into())
    {
        match mark.figure {
            Figure::Wash => left = '~',
            Figure::Fill => (left, right) = ('(', ')'),
            Figure::Hatch => threat = Some('!'),
            Figure::Glow => threat = Some('+'),
            Figure::Dot => middle = '*',
            Figure::Ring => left = 'x',
            Figure::Outline => (left, right) = ('[', ']'),
            Figure::Corners => (left, right) = ('{', '}'),
        }
    }
    match offered(scene, square) {
        Some(choice) => ['<', choice.letter(), '>'],
        None => [left, middle, threat.unwrap_or(right)],
    }
}

/// The piece that a picker offers on this square.
fn offered(scene: &Scene, square: Square) -> Option<Piece> {
    scene.overlays.iter().find_map(|overlay| match overlay {
        Overlay::Picker { choices, .. } => Some(choices.iter().find(|c| c.0 == square)?.1),
        _ => None,
    })
}
