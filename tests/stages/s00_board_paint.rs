#[path = "../../examples/00_board_paint.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;

use crate::support::*;

#[test]
fn tour() {
    pin_tour("00_board_paint", example::stage());
}
