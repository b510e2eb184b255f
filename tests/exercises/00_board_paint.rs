use std::path::Path;

use kurbo::{Point, Size, Vec2};
use rookbook::board::{Board, Color};
use rookbook::paint::{Picture, Theme};
use rookbook::stage::Scene;

use super::answer::*;

fn assert_board_at(left: f64, bottom: Color) {
    let picture = both_sides(&Board::start(), 240.0, 16.0).unwrap();
    let mut scene = Scene::new(&Board::start());
    scene.bottom = bottom;
    let alone = Picture::of(&scene, Size::new(240.0, 240.0)).unwrap();
    for pixel in (0..240 * 240).map(|n| Point::new(f64::from(n % 240), f64::from(n / 240))) {
        let found = picture.color_at(pixel + Vec2::new(left, 0.0));
        assert_eq!(found, alone.color_at(pixel), "at {pixel} of {bottom}'s");
    }
}

#[test]
fn white_sits_at_the_left_board() {
    assert_board_at(0.0, Color::White);
}

#[test]
fn black_sits_at_the_right_board() {
    assert_board_at(256.0, Color::Black);
}

#[test]
fn the_picture_is_two_boards_and_a_gap() {
    let picture = both_sides(&Board::start(), 400.0, 20.0).unwrap();
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("both_sides.png");
    picture.save(&file).unwrap();
    let at = |x, y| picture.color_at(Point::new(x, y));
    assert_eq!(at(410.0, 200.0), Some(Theme::DARK.background), "the gap");
    assert!(at(819.0, 399.0).is_some(), "the picture is too small");
    assert_eq!(at(820.0, 0.0).or(at(0.0, 400.0)), None, "it is too large");
}
