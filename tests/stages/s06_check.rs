#[path = "../../examples/06_check.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;

use crate::support::*;

#[test]
fn tour() {
    pin_tour("06_check", example::stage());
}
