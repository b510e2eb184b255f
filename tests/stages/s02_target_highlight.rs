#[path = "../../examples/02_target_highlight.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;
mod repaint;

use druid::{Color as Paint, Point, Rect, Size};
use rookbook::board::{Board, Color, Place};
use rookbook::paint::{Picture, Theme};
use rookbook::stage::{Figure, FlatView, Ink, Pose, Scene, Spot, damage};

use crate::screen::each_pixel;
use crate::support::*;

const CANVAS: Size = Size::new(400.0, 400.0);

/// The scene's marks in painting order, as `"Wash on e4"`.
fn marks(scene: &Scene) -> Vec<String> {
    let marks = scene.marks.iter();
    marks
        .map(|it| format!("{:?} on {}", it.figure, it.place))
        .collect()
}

fn cell(name: &str) -> Rect {
    Rect::from_center_size(middle(name), (50.0, 50.0))
}

#[test]
fn step_1_marks_are_kept_in_painting_order() {
    let mut scene = Scene::new(&Board::EMPTY);
    for figure in [Figure::Outline, Figure::Wash, Figure::Fill, Figure::Wash] {
        scene.mark(sq("e4"), figure, Ink::Pointer);
    }
    assert_eq!(marks(&scene), ["Wash on e4", "Fill on e4", "Outline on e4"]);
}

#[test]
fn step_2_the_hovered_square_is_washed() {
    let scene = after(example::stage(), "hover d5; hover e4");
    assert_eq!(marks(&scene), ["Wash on e4"]);
    assert_eq!(scene.fact("hover"), Some("e4"));
    assert_eq!(scene.fact("target"), None, "nothing is being dragged");

    let scene = after(example::stage(), "hover e4; hover off");
    assert_eq!(marks(&scene), [""; 0], "the pointer has left the board");
}

#[test]
fn step_3_the_target_of_a_drag_is_outlined() {
    let scene = after(example::stage(), "press g1; hover f3");
    assert_eq!(marks(&scene), ["Fill on g1", "Outline on f3"]);
    assert_eq!(scene.fact("target"), Some("f3"));
    assert_eq!(scene.fact("hover"), None, "a piece is being dragged");

    let scene = after(example::stage(), "press g1; hover f3; key Escape");
    assert_eq!(marks(&scene), ["Wash on f3"], "the drag was cancelled");
}

#[test]
fn step_4_the_outline_is_sharp_and_stays_in_its_square() {
    let (plain, size) = (Scene::new(&Board::EMPTY), Size::new(501.0, 501.0));
    let mut marked = plain.clone();
    marked.mark(sq("e4"), Figure::Outline, Ink::Pointer);
    let cell = FlatView::new(&plain, size).cell(sq("e4"));
    let [plain, marked] = [plain, marked].map(|scene| Picture::of(&scene, size).unwrap());

    for pixel in each_pixel(size).filter(|&pixel| !cell.contains(pixel)) {
        let (was, is) = (plain.color_at(pixel), marked.color_at(pixel));
        assert_eq!(was, is, "the outline spills out of e4 at {pixel}");
    }
    let inwards = |depth: u8| Point::new(cell.x0 + f64::from(depth), cell.center().y);
    let [line @ .., hairline, square] =
        [0, 1, 2, 3, 4, 5].map(|depth| marked.color_at(inwards(depth)).unwrap());
    assert_eq!(line, [Paint::WHITE; 4], "the line is four whole pixels");
    assert_eq!(square, Theme::DARK.light, "the middle is left alone");
    assert!(hairline.as_rgba().0 < square.as_rgba().0, "a dark hairline");
}

#[test]
fn step_5_damage_is_what_differs() {
    let between = |old: &Scene, new: &Scene| {
        let mut boxes = damage(old, new, &*new.view(CANVAS))?;
        boxes.sort_by(|a, b| a.x0.total_cmp(&b.x0));
        Some(boxes)
    };
    let start = Scene::new(&Board::start());
    assert_eq!(between(&start, &start), Some(vec![]), "nothing changed");

    let [mut on_d4, mut on_e4, mut lifted, mut turned] = [(); 4].map(|()| start.clone());
    on_d4.mark(sq("d4"), Figure::Wash, Ink::Pointer);
    on_e4.mark(sq("e4"), Figure::Wash, Ink::Pointer);
    let both = vec![cell("d4"), cell("e4")];
    assert_eq!(between(&on_d4, &on_e4), Some(both), "a mark moved");

    lifted.pose(Place::from(sq("g1")), Pose::Lifted(Spot::new(4.0, 4.0)));
    let both = vec![Rect::new(175.0, 175.0, 225.0, 225.0), cell("g1")];
    assert_eq!(between(&start, &lifted), Some(both), "a piece was lifted");

    turned.bottom = Color::Black;
    assert_eq!(between(&start, &turned), None, "the board was turned round");
}

fn scenario(name: &str, script: &str) {
    let path = format!("02_target_highlight/{name}");
    pin(&path, example::stage(), script);
}

#[test]
fn there_is_no_target_off_the_board() {
    let script = "fen 8/8/8/8/3N4/8/8/8; press d4; hover off; hover a1; hover off; release";
    scenario("off_the_board", script);
}

#[test]
fn a_cancelled_drag_leaves_only_the_hover() {
    let script = "fen 8/8/8/5p2/3N4/8/8/8; press d4; hover f5; key Escape";
    scenario("cancelled", script);
}

#[test]
fn a_press_on_an_empty_square_has_no_target() {
    scenario("empty_square", "fen 8/8/8/8/3N4/8/8/8; press a1; hover d4");
}

#[test]
fn tour() {
    pin_tour("02_target_highlight", example::stage());
}
