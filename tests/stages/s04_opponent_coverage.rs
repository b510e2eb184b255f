#[path = "../../examples/04_opponent_coverage.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;

use crate::support::*;

#[test]
fn tour() {
    pin_tour("04_opponent_coverage", example::stage());
}
