//! The board stages.

use std::time::{Duration, Instant};

use crate::driver::{Window, eventually, xdotool};

const START: &str = "board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
const LIGHT: [u8; 3] = [0xF0, 0xD9, 0xB5];
const DARK: [u8; 3] = [0xB5, 0x88, 0x63];

/// Sizes in display points, and scales, at which a square is no whole number of pixels.
const AWKWARD: [(f64, f64); 4] = [(501.0, 1.0), (404.0, 1.25), (402.0, 1.5), (301.0, 2.0)];

#[test]
fn s00_paints_sharp_squares_at_any_scale() {
    for (size, scale) in AWKWARD {
        let window = Window::scaled("00_board_paint", &[], size, scale);
        eventually("the board", || {
            window.screenshot().at(window.within("a3", 0.5, 0.5)) == DARK
        });
        let (picture, (_, y)) = (window.screenshot(), window.within("a4", 0.5, 0.5));
        let mut colors: Vec<_> = (0..window.side as u32)
            .map(|x| picture.at((x.into(), y)))
            .collect();
        colors.dedup();
        assert_eq!(colors, [LIGHT, DARK].repeat(4), "{size} at {scale}");
    }
}

#[test]
fn s01_every_click_lands_on_its_own_square_at_any_scale() {
    for (size, scale) in AWKWARD {
        let window = Window::scaled("01_snap_to_square", &[], size, scale);
        let inset = 2.0 / (window.side / 8.0);
        for (square, corner) in [
            ("b8", inset),
            ("g2", 1.0 - inset),
            ("d7", 1.0 - inset),
            ("e2", inset),
        ] {
            window.point(window.within(square, corner, corner));
            xdotool("click 1");
            window.expect(&format!("selected: {square}"));
        }
    }
}

#[test]
fn s01_drags_and_follows_a_resize() {
    let mut window = Window::open("01_snap_to_square", &[]);
    window.drag("a1", "e8");
    window.expect("board: rnbqRbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR");

    window.resize(840, 640);
    (window.side, window.corner) = (640.0, (100.0, 0.0));
    // The X server has the new size before the program does, and a click could overtake it.
    eventually("the larger board", || {
        window.screenshot().at(window.within("h3", 0.5, 0.5)) == LIGHT
    });
    let (x, y) = window.within("h2", 0.0, 0.0);
    window.point((x + 2.0, y + 2.0));
    xdotool("click 1");
    window.expect("selected: h2");
}

#[test]
fn s01_an_abandoned_drag_goes_home() {
    let window = Window::open("01_snap_to_square", &[]);
    for abandon in [
        "mousemove 900 900 mouseup 1",
        "key Escape mouseup 1",
        "click 3 mouseup 1",
    ] {
        window.press("e2");
        window.hover("e4");
        window.expect("held: over e4");
        xdotool(abandon);
        assert!(window.expect_no("held").contains(START), "{abandon}");
    }
    // Leaving the window and coming back is not abandoning it.
    window.press("e2");
    xdotool("mousemove 900 900");
    window.expect("held: off the board");
    window.hover("e4");
    xdotool("mouseup 1");
    window.expect("board: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR");
}

#[test]
fn s02_partial_repaints_leave_no_trail() {
    for (size, scale) in AWKWARD {
        let window = Window::scaled("02_target_highlight", &[], size, scale);
        eventually("the board", || {
            window.screenshot().at(window.within("a3", 0.5, 0.5)) == DARK
        });
        let before = window.screenshot();
        window.press("d1");
        for (square, offset) in [("c3", 0.1), ("f5", 0.93), ("a7", 0.37)] {
            window.point(window.within(square, offset, offset));
            window.expect(&format!("target: {square}"));
            eventually("the piece", || window.screenshot() != before);
        }
        xdotool("mousemove 1500 1100 mouseup 1");
        window.expect_no("held");
        eventually("the board as it was", || window.screenshot() == before);
    }
}

#[test]
fn s02_the_hover_mark_leaves_with_the_pointer() {
    let window = Window::open("02_target_highlight", &[]);
    window.hover("e4");
    window.expect("hover: e4");
    xdotool("mousemove 900 900");
    window.expect_no("hover");
}

#[test]
fn s03_moves_with_two_clicks() {
    let window = Window::open("03_valid_moves", &["--fen", "8/8/2R5/8/2R2r2/8/8/2r5"]);
    window.click("c4");
    window.expect("valid: a4 b4 c1 c2 c3 c5 d4 e4 f4");
    let is_green = |[r, g, b]: [u8; 3]| g > r && g > b;
    eventually("a dot on a4", || {
        is_green(window.screenshot().at(window.within("a4", 0.5, 0.5)))
    });
    window.click("f4");
    assert!(
        window
            .expect("board: 8/8/2R5/8/5R2/8/8/2r5")
            .contains("selected: f4")
    );
}

#[test]
fn s04_tints_what_the_opponent_attacks() {
    let window = Window::open("04_opponent_coverage", &["--fen", "8/8/8/3p4/8/8/8/K7"]);
    window.click("a1");
    window.expect("covered: c4 e4");
    eventually("a tint on c4, and none on d4", || {
        let picture = window.screenshot();
        let [c4, d4] = ["c4", "d4"].map(|square| picture.at(window.within(square, 0.5, 0.5)));
        c4 != LIGHT && d4 == DARK
    });
}

#[test]
fn s05_a_real_timer_clears_the_banner() {
    let window = Window::open("05_turn_messages", &[]);
    let before = Instant::now();
    window.click("e7");
    window.expect("message: It's white's turn to move");
    // Nothing touches the window from here on, so only its timer can do this.
    assert!(window.expect_no("message").starts_with("> wait"));
    assert!(before.elapsed() >= Duration::from_secs(2));
    let under_banner = window.within("d4", 0.5, 0.1);
    eventually("the banner gone", || {
        window.screenshot().at(under_banner) == DARK
    });
}

#[test]
fn s05_a_banner_left_by_a_script_is_cleared_too() {
    let window = Window::open("05_turn_messages", &["--script", "click e7"]);
    assert!(window.expect_no("message").starts_with("> wait"));
}
