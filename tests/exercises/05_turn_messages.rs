use std::time::Duration;

use rookbook::board::{Board, Color, Turns};
use rookbook::chess::TakeTurns;
use rookbook::stage::layers::Drag;
use rookbook::stage::{Player, Stage};

use super::answer::*;

/// A game of a minute each, after a script.
fn after(script: &str) -> Stage<TakeTurns> {
    let stage = Stage::new(TakeTurns::new(Board::start(), Color::White))
        .with(Drag::default())
        .with(Clock::new(Duration::from_secs(60)));
    let mut player = Player::new(stage);
    player.play(&script.parse().unwrap()).unwrap();
    player.stage().clone()
}

#[test]
fn the_clock_waits_for_the_first_move() {
    let stage = after("wait 5000");
    assert_eq!(stage.scene().fact("clock"), Some("60 60"));
    assert_eq!(stage.wake_in(), None);
}

#[test]
fn each_side_pays_for_its_own_thinking() {
    let stage = after("drag e2 e4; wait 3000; drag e7 e5; wait 10000");
    assert_eq!(stage.scene().fact("clock"), Some("50 57"));
    assert_eq!(stage.wake_in(), Some(Duration::from_secs(50)));
}

#[test]
fn a_refused_move_does_not_press_the_clock() {
    let stage = after("drag e2 e4; drag e7 e3; wait 3000");
    assert_eq!(stage.scene().fact("clock"), Some("60 57"));
}

#[test]
fn a_move_in_the_last_millisecond_counts() {
    let stage = after("drag e2 e4; wait 59999; drag e7 e5");
    assert_eq!(stage.table().rules.turn(), Color::White);
    assert_eq!(stage.scene().fact("message"), None);
}

#[test]
fn running_out_of_time_ends_the_game() {
    let stage = after("drag e2 e4; wait 99000; drag e7 e5");
    assert_eq!(stage.table().rules.turn(), Color::Black);
    assert_eq!(stage.scene().fact("message"), Some("Time is up for black"));
    assert_eq!(stage.wake_in(), None);
}
