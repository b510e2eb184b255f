//! The stages of the laws.

use crate::driver::{Window, xdotool};

#[test]
fn s06_says_why_a_move_is_forbidden() {
    let window = Window::open("06_check", &["--fen", "4k3/8/8/6q1/8/3P4/2PK1P2/8 w"]);
    window.drag("f2", "f3");
    assert!(window.expect("attackers: g5").contains("still be in check"));
}

#[test]
fn s07_promotes_through_the_picker() {
    let window = Window::open("07_special_moves", &["--fen", "4k3/1P6/8/8/8/8/8/4K3 w"]);
    window.drag("b7", "b8");
    window.expect("picker: b8=Q b7=N b6=R b5=B");
    window.click("b7");
    window.expect("board: 1N2k3/8/8/8/8/8/8/4K3");
}

#[test]
fn s08_has_buttons_and_shortcuts() {
    let window = Window::open("08_game_over", &[]);
    window.drag("e2", "e4");
    window.expect("last: e2e4");
    window.point((360.0, 450.0));
    xdotool("click 1");
    window.expect("outcome: White wins by resignation");
    xdotool("key ctrl+f");
    window.expect("bottom: black");
    xdotool("key ctrl+n");
    window.expect("board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
}

#[test]
fn s09_is_played_with_no_mouse() {
    let window = Window::open("09_notation", &[]);
    xdotool("key N f 3 Return");
    window.expect("san: Nf3");
    xdotool("key Tab Return Down Down Return");
    window.expect("san: e5");
    xdotool("key Escape r e s i g n Return");
    window.expect("result: 0-1");
}
