use std::time::Duration;

use rookbook::chess::Position;
use rookbook::notation::Scorebook;
use rookbook::stage::layers::{Browse, Drag, Scorecard, TurnOrder};
use rookbook::stage::{Player, Stage};

use super::answer::*;

/// A game of three moves, wound back to its start, after a script.
fn after(script: &str) -> Stage<Scorebook<Position>> {
    let stage = Stage::new(Scorebook::default())
        .with(Drag::default())
        .with(TurnOrder)
        .with(Browse)
        .with(Scorecard)
        .with(Autoplay::default());
    let script = format!("drag e2 e4; drag e7 e5; drag g1 f3; browse start; {script}");
    let mut player = Player::new(stage);
    player.play(&script.parse().unwrap()).unwrap();
    player.stage().clone()
}

#[test]
fn it_steps_once_a_second() {
    let stage = after("key Space; wait 1000; wait 600");
    assert_eq!(stage.scene().fact("moves"), Some("1. [e4] e5 2. Nf3"));
    assert_eq!(stage.scene().fact("status"), Some("Replaying"));
    assert_eq!(stage.wake_in(), Some(Duration::from_millis(400)));
}

#[test]
fn a_late_alarm_skips_no_move() {
    let stage = after("key Space; wait 60000");
    assert_eq!(stage.scene().fact("moves"), Some("1. [e4] e5 2. Nf3"));
}

#[test]
fn a_space_or_a_press_stops_it() {
    for stop in ["key Space", "click e4"] {
        let stage = after(&format!("key Space; wait 1000; {stop}; wait 1000"));
        assert_eq!(stage.scene().fact("moves"), Some("1. [e4] e5 2. Nf3"));
        assert_eq!(stage.scene().fact("status"), Some("Black to move"));
    }
}

#[test]
fn it_stops_at_the_end_of_the_line() {
    let stage = after("key Space; wait 1000; wait 1000; wait 1000");
    assert_eq!(stage.scene().fact("moves"), Some("1. e4 e5 2. [Nf3]"));
    assert_eq!(stage.wake_in(), None);
}
