use rookbook::board::Game;
use rookbook::stage::layers::{Drag, GameCommands};
use rookbook::stage::{Player, Stage};

use super::answer::*;

/// The `taken` fact after a script.
fn taken(script: &str) -> Option<String> {
    let stage = Stage::new(Game::default())
        .with(Drag::default())
        .with(GameCommands::default())
        .with(Taken);
    let mut player = Player::new(stage);
    player.play(&script.parse().unwrap()).unwrap();
    player.stage().scene().fact("taken").map(str::to_owned)
}

#[test]
fn nothing_is_captured_at_the_start() {
    assert_eq!(captured(&Game::default()), []);
    assert_eq!(taken("drag e2 e4"), None);
}

#[test]
fn captures_are_listed_in_order_and_undone() {
    let exchange = "drag e2 e4; drag d7 d5; drag e4 d5; drag d8 d5";
    assert_eq!(taken(exchange).unwrap(), "pP");
    assert_eq!(taken(&format!("{exchange}; button undo")).unwrap(), "p");
}

#[test]
fn en_passant_takes_a_pawn() {
    let script = "fen 4k3/8/8/3pP3/8/8/8/4K3 w - d6; drag e5 d6";
    assert_eq!(taken(script).unwrap(), "p");
}

#[test]
fn a_promoted_pawn_was_not_captured() {
    let script = "fen 4k3/1P6/8/8/8/8/8/4K3 w; drag b7 b8";
    assert_eq!(taken(script), None);
}
