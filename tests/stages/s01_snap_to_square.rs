#[path = "../../examples/01_snap_to_square.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;

use crate::support::*;

#[test]
fn tour() {
    pin_tour("01_snap_to_square", example::stage());
}
