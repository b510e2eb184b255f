#[path = "../../examples/09_notation.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;

use crate::support::*;

#[test]
fn tour() {
    pin_tour("09_notation", example::stage());
}
