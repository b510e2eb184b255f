use std::time::Duration;

use rookbook::board::Board;
use rookbook::chess::AnythingGoes;
use rookbook::stage::layers::{Drag, Orbit};
use rookbook::stage::{Player, Stage};

use super::answer::*;

fn after(script: &str) -> Stage<AnythingGoes> {
    let stage = Stage::new(AnythingGoes::new(Board::start()))
        .with(Drag::default())
        .with(Orbit::default())
        .with(Turntable::default());
    let mut player = Player::new(stage);
    player.play(&script.parse().unwrap()).unwrap();
    player.stage().clone()
}

/// How many degrees the camera is to the right of White's seat.
fn bearing(script: &str) -> i32 {
    let scene = after(script).scene().clone();
    let way = scene.camera.unwrap().direction(scene.bottom);
    (way.x.atan2(-way.y).to_degrees().round() as i32).rem_euclid(360)
}

#[test]
fn a_move_sets_it_turning_at_an_even_pace() {
    assert_eq!(bearing("wait 300"), 0);
    assert_eq!(bearing("drag e2 e4; wait 300"), 60);
    assert_eq!(bearing("drag e2 e4; wait 300; wait 300"), 120);
}

#[test]
fn it_stops_at_the_other_seat_however_late_the_clock_is() {
    assert_eq!(bearing("drag e2 e4; wait 5000"), 180);
}

#[test]
fn a_quick_reply_brings_it_all_the_way_round() {
    assert_eq!(bearing("drag e2 e4; wait 300; drag e7 e5; wait 5000"), 0);
}

#[test]
fn it_asks_for_frames_only_while_it_turns() {
    assert_eq!(
        after("drag e2 e4").wake_in(),
        Some(Duration::from_millis(16))
    );
    assert_eq!(after("drag e2 e4; wait 900").wake_in(), None);
}
