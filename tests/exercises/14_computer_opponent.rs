use rookbook::board::{Game, Rules};
use rookbook::chess::FastPosition;
use rookbook::notation::Notation;
use rookbook::search::Effort;

use super::answer::*;

fn blunders_in(moves: &str) -> Vec<String> {
    let mut game = Game::new(FastPosition::start());
    for text in moves.split_whitespace() {
        game.play(game.read_move(text).unwrap());
    }
    blunders(&game, Effort::to_depth(3))
}

#[test]
fn a_sound_opening_has_none() {
    assert!(blunders_in("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6").is_empty());
}

#[test]
fn allowing_mate_is_one() {
    assert_eq!(blunders_in("f3 e5 g4 Qh4#"), ["g4"]);
}

#[test]
fn so_is_leaving_a_queen_to_be_taken_and_so_is_not_taking_it() {
    assert_eq!(blunders_in("e4 d5 Qg4 a6"), ["Qg4", "a6"]);
}
