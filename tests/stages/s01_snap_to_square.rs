#[path = "../../examples/01_snap_to_square.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;
mod mouse;

use std::cell::RefCell;
use std::rc::Rc;

use druid::{Point, Size, Vec2};
use rookbook::board::{Board, Move, Piece, Place, Rules, Shape};
use rookbook::chess::AnythingGoes;
use rookbook::paint::Picture;
use rookbook::stage::layers::Drag;
use rookbook::stage::{Flow, Input, Layer, Pointer, Pose, Scene, Spot, Stage, Table};

use crate::support::*;

fn start() -> AnythingGoes {
    AnythingGoes::new(Board::start())
}

fn over(name: &str) -> Pointer {
    Pointer::over(sq(name).into(), Shape::CHESS)
}

/// The pieces that are in the air, each with the spot that it is over.
fn lifted(scene: &Scene) -> Vec<(Place, Spot)> {
    let in_air = scene.sprites.iter().filter(|it| it.pose != Pose::Standing);
    in_air.map(|it| (it.place, it.spot(scene.shape))).collect()
}

/// What the spies have heard, each input with the name of the spy.
type Log = Rc<RefCell<Vec<(&'static str, Input)>>>;

/// A layer that notes every input, and answers the same to all.
#[derive(Clone)]
struct Spy(&'static str, Flow, Log);

impl<R> Layer<R> for Spy {
    fn handle(&mut self, input: &Input, _: &mut Table<R>) -> Flow {
        self.2.borrow_mut().push((self.0, input.clone()));
        self.1
    }
}

#[test]
fn step_1_a_pixel_is_over_a_square() {
    let scene = Scene::new(&Board::EMPTY);
    let view = scene.view(Size::new(701.0, 501.0));
    let under = |x, y| view.pointer(Point::new(x, y)).square;
    assert_eq!(under(130.0, 470.0), Some(sq("a1")));
    assert_eq!(under(600.0, 0.0), Some(sq("h8")));
    assert_eq!(under(99.0, 470.0), None, "just left of the board");
    assert_eq!(under(601.0, 0.0), None, "just right of the board");
    assert_eq!(under(287.0, 470.0), Some(sq("c1")), "c1's last pixel");
    assert_eq!(under(538.0, 470.0), Some(sq("h1")), "h1's first pixel");

    let middle = view.pointer(Point::new(350.5, 250.5));
    assert!(
        middle.spot.distance(Spot::new(4.0, 4.0)) < 1e-9,
        "{middle:?}"
    );
    assert_eq!(middle.place, middle.square.map(Place::Square));
}

#[test]
fn step_2_any_piece_goes_anywhere() {
    let mut rules = AnythingGoes::new(drawn(
        ". . . . . . . .
         . . . . . . . .
         . . . . . q . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . P . . . . . .
         . . . . . . . .",
    ));
    let count = |name| rules.moves_from(sq(name).into()).len();
    assert_eq!(count("b2"), 63, "the pawn may go to every other square");
    assert_eq!(count("b3"), 0, "an empty square has nothing to move");
    rules.try_play(Move::plain(sq("b2"), sq("f6"))).unwrap();
    assert_eq!(rules.board().to_string(), "8/8/5P2/8/8/8/8/8");
}

#[test]
fn step_3_an_input_falls_until_it_is_stopped() {
    let log = Log::default();
    let mut stage = Stage::new(start())
        .with(Spy("bottom", Flow::Pass, log.clone()))
        .with(Spy("middle", Flow::Stop, log.clone()))
        .with(Spy("top", Flow::Pass, log.clone()));
    stage.handle(Input::Play(Move::plain(sq("e2"), sq("e4"))));
    let heard: Vec<&str> = log.take().into_iter().map(|(name, _)| name).collect();
    assert_eq!(heard, ["top", "middle"]);
    let board = stage.scene().board();
    assert_eq!(board, Board::start(), "a stopped input reached the table");
}

#[test]
fn step_4_a_proposal_is_played_or_refused() {
    let log = Log::default();
    let mut stage = Stage::new(start()).with(Spy("spy", Flow::Pass, log.clone()));
    let answers = || Vec::from_iter(log.take().into_iter().skip(1).map(|(_, input)| input));
    let (from, to) = (Place::from(sq("e2")), sq("e4"));
    let mv = Move::plain(from, to);

    stage.handle(Input::Propose { from, to });
    assert_eq!(answers(), [Input::Play(mv), Input::Played(mv)]);
    assert_eq!(stage.scene().board()[to], Piece::from_letter('P'));

    stage.handle(Input::Propose { from, to });
    assert_eq!(answers(), [Input::Refused { from, to }], "e2 is empty now");
}

/// A drag that draws nothing, so that picking up can be tested before drawing is written.
#[derive(Clone, Default)]
struct Unseen(Drag);

impl<R: Rules> Layer<R> for Unseen {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        self.0.handle(input, table)
    }
}

#[test]
fn step_5_a_press_picks_up_one_piece() {
    let mut stage = Stage::new(start()).with(Unseen::default());
    let mut press = |pointer| {
        stage.handle(Input::Press(pointer));
        stage.table().held
    };
    let knight = Some(sq("g1").into());
    assert_eq!(press(Pointer::AWAY), None, "off the board");
    assert_eq!(press(over("e4")), None, "e4 is empty");
    assert_eq!(press(over("g1")), knight);
    assert_eq!(press(over("b1")), knight, "one piece at a time");
}

#[test]
fn step_6_the_piece_is_held_where_it_was_grabbed() {
    let by_the_ear = |name| Pointer {
        spot: over(name).spot + Vec2::new(-0.25, 0.375),
        ..over(name)
    };
    let mut stage = example::stage();
    let knight = Place::from(sq("g1"));
    stage.handle(Input::Press(by_the_ear("g1")));
    let unmoved = [(knight, over("g1").spot)];
    assert_eq!(lifted(stage.scene()), unmoved, "the piece must not jump");
    stage.handle(Input::Hover(by_the_ear("f3")));
    assert_eq!(lifted(stage.scene()), [(knight, over("f3").spot)]);
    assert_eq!(stage.scene().fact("selected"), Some("g1"));
    assert_eq!(stage.scene().fact("held"), Some("over f3"));
    assert_eq!(stage.scene().board(), Board::start(), "nothing is played");
}

#[test]
fn step_7_a_dropped_piece_lands_or_goes_home() {
    let dropped = |script| {
        after(
            example::stage(),
            &format!("fen 8/8/8/8/8/8/8/N6r; {script}"),
        )
    };
    for (script, first_rank) in [
        ("drag a1 c1", "2N4r"),
        ("drag a1 h1", "7N"),
        ("drag a1 a1", "N6r"),
        ("drag a1 off", "N6r"),
        ("press a1; hover c1; key Escape", "N6r"),
    ] {
        let scene = dropped(script);
        let wanted = format!("8/8/8/8/8/8/8/{first_rank}");
        assert_eq!(scene.board().to_string(), wanted, "after {script}");
        assert_eq!(lifted(&scene), [], "after {script}");
    }
}

#[test]
fn a_lifted_piece_is_painted_above_the_others() {
    let color_on = |name, script| {
        let picture = Picture::of(&after(example::stage(), script), Size::new(400.0, 400.0));
        picture.unwrap().color_at(middle(name))
    };
    for (from, to) in [("a1", "h8"), ("h8", "a1")] {
        let carried = format!("press {from}; hover {to}");
        let picture = Picture::of(&after(example::stage(), &carried), Size::new(400.0, 400.0));
        assert_eq!(picture.unwrap().color_at(middle(to)), color_on(from, ""));
        assert_ne!(color_on(to, ""), color_on(from, ""));
    }
}

fn scenario(name: &str, script: &str) {
    let path = format!("01_snap_to_square/{name}");
    pin(&path, example::stage(), script);
}

#[test]
fn a_piece_goes_home() {
    let script = "fen 8/8/8/8/3N4/8/8/8
        press d4; hover off; release
        press d4; hover f5; hover d4; release
        press d4; hover f5; key Escape; release";
    scenario("goes_home", script);
}

#[test]
fn a_king_is_captured_and_play_goes_on() {
    let script = "fen 4k3/4p3/8/8/8/8/4P3/4K3; drag e2 e8; drag e7 e5";
    scenario("captured_king", script);
}

#[test]
fn a_piece_replaces_one_of_its_own_side() {
    scenario("own_piece", "fen 8/8/8/8/8/8/8/R2Q4; drag a1 d1");
}

#[test]
fn a_drag_from_an_empty_square_carries_nothing() {
    let script = "fen 8/8/8/8/3N4/8/8/8; press a1; hover d4; hover f5; release";
    scenario("empty_square", script);
}

#[test]
fn tour() {
    pin_tour("01_snap_to_square", example::stage());
}
