use rookbook::board::Board;
use rookbook::chess::AnythingGoes;
use rookbook::stage::layers::Drag;
use rookbook::stage::{Figure, Player, Stage};

use super::answer::*;

/// The squares that are washed after a script, sorted.
fn washed(script: &str) -> String {
    let stage = Stage::new(AnythingGoes::new(Board::start()));
    let mut player = Player::new(stage.with(Drag::default()).with(Crosshairs::default()));
    player.play(&script.parse().unwrap()).unwrap();
    let marks = player.stage().scene().marks.iter();
    let washes = marks.filter(|mark| mark.figure == Figure::Wash);
    let mut names: Vec<String> = washes.map(|mark| mark.place.to_string()).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn the_rank_and_file_of_the_target_are_washed() {
    let cross = "a3 b3 c3 d3 e3 f1 f2 f4 f5 f6 f7 f8 g3 h3";
    assert_eq!(washed("press g1; hover f3"), cross);
}

#[test]
fn they_appear_as_soon_as_a_piece_is_picked_up() {
    let cross = "a2 a3 a4 a5 a6 a7 a8 b1 c1 d1 e1 f1 g1 h1";
    assert_eq!(washed("press a1"), cross);
}

#[test]
fn there_are_none_without_a_drag() {
    for script in ["hover e4", "press e4", "drag g1 f3", "press g1; key Escape"] {
        assert_eq!(washed(script), "", "after {script}");
    }
}

#[test]
fn there_are_none_off_the_board() {
    assert_eq!(washed("press g1; hover f3; hover off"), "");
}
