#[path = "../../examples/02_target_highlight.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;

use crate::support::*;

#[test]
fn tour() {
    pin_tour("02_target_highlight", example::stage());
}
