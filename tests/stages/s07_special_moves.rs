#[path = "../../examples/07_special_moves.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;

use crate::support::*;

#[test]
fn tour() {
    pin_tour("07_special_moves", example::stage());
}
