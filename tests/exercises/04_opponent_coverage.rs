use rookbook::board::Place;
use rookbook::chess::PieceMoves;
use rookbook::stage::{Figure, Ink, Mark, Stage};

use super::answer::*;

fn rules(board: &str) -> PieceMoves {
    PieceMoves::new(board.parse().unwrap())
}

fn hanging_on(board: &str) -> String {
    hanging(&rules(board)).to_string()
}

#[test]
fn a_piece_that_nobody_attacks_is_not_hanging() {
    assert_eq!(hanging_on("7r/8/8/8/8/8/8/R7"), "");
}

#[test]
fn a_defended_piece_is_not_hanging() {
    assert_eq!(hanging_on("8/8/4p3/3n4/8/8/8/n2R4"), "a1");
}

#[test]
fn a_pawn_does_not_defend_the_square_ahead() {
    assert_eq!(hanging_on("8/8/3p4/3n4/8/8/8/3R4"), "d5");
}

#[test]
fn both_sides_can_have_a_piece_hanging() {
    assert_eq!(hanging_on("r7/8/8/8/8/8/8/R7"), "a1 a8");
}

#[test]
fn the_layer_outlines_them_with_nothing_selected() {
    let stage = Stage::new(rules("8/8/4p3/3n4/8/8/8/n2R4")).with(Hanging);
    let outline = Mark {
        place: Place::Square("a1".parse().unwrap()),
        figure: Figure::Outline,
        ink: Ink::Danger,
    };
    assert_eq!(stage.scene().marks, [outline]);
    assert_eq!(stage.scene().fact("hanging"), Some("a1"));
}
