#[path = "../../examples/03_valid_moves.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;

use crate::support::*;

#[test]
fn tour() {
    pin_tour("03_valid_moves", example::stage());
}
