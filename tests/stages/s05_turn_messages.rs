#[path = "../../examples/05_turn_messages.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;

use crate::support::*;

#[test]
fn tour() {
    pin_tour("05_turn_messages", example::stage());
}
