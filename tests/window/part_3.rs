//! The fast rules, and the computer on its own thread.

use crate::driver::{Window, xdotool};

#[test]
fn s13_shows_a_pin_as_it_is_made() {
    let window = Window::under_menus("13_fast_moves", &["--fen", "k7/7r/8/8/8/8/4N3/4K3 b"]);
    window.drag("h7", "e7");
    assert!(window.expect("san: Re7").contains("e2 e3 e4 e5 e6 e7"));
}

#[test]
fn s14_replies_and_undoes_to_the_players_turn() {
    let window = Window::under_menus("14_computer_opponent", &[]);
    window.drag("e2", "e4");
    window.expect("san: e4");
    assert!(window.expect("turn: white").contains("moves: 1. e4 ["));
    window.focus();
    xdotool("key ctrl+z");
    window.expect("board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
}
