#[path = "../../examples/08_game_over.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;

use crate::support::*;

#[test]
fn tour() {
    pin_tour("08_game_over", example::stage());
}
