//! Pieces that start beside the board.

use crate::driver::{Window, xdotool};

#[test]
fn s15_drags_from_a_tray() {
    // Squares are 100 pixels. The board is from 125 to 525, and White's tray from 550 to 650.
    let window = Window::under_menus("15_tic_tac_chec", &[]);
    window.point((600.0, 250.0));
    xdotool("mousedown 1");
    window.expect("selected: N@");
    window.point((275.0, 250.0));
    window.expect("target: b2");
    xdotool("mouseup 1");
    window.expect("san: N@b2");
    // The computer replies from its own tray.
    assert!(window.expect("turn: white").contains("moves: 1. N@b2 ["));
}
