use rookbook::chess::AnythingGoes;
use rookbook::stage::layers::Drag;
use rookbook::stage::{Player, Stage};

use super::answer::*;

/// The first rank, which starts as `R2Q3r`, after a script.
fn first_rank(script: &str) -> String {
    let rules = AnythingGoes::new("8/8/8/8/8/8/8/R2Q3r".parse().unwrap());
    let mut player = Player::new(Stage::new(rules).with(Drag::default()).with(BackInTheBox));
    player.play(&script.parse().unwrap()).unwrap();
    assert_eq!(player.stage().table().held, None, "a piece is still held");
    let placement = player.stage().scene().board().to_string();
    placement.rsplit('/').next().unwrap().to_owned()
}

#[test]
fn a_piece_dropped_off_the_board_is_gone() {
    assert_eq!(first_rank("drag d1 off"), "R6r");
    assert_eq!(first_rank("drag d1 off; drag h1 off"), "R7");
}

#[test]
fn a_piece_that_is_carried_off_and_back_is_kept() {
    assert_eq!(
        first_rank("press d1; hover off; hover e1; release"),
        "R3Q2r"
    );
}

#[test]
fn escape_saves_the_piece() {
    assert_eq!(
        first_rank("press d1; hover off; key Escape; release"),
        "R2Q3r"
    );
}

#[test]
fn an_empty_hand_removes_nothing() {
    assert_eq!(first_rank("click d1; drag e4 off"), "R2Q3r");
}
