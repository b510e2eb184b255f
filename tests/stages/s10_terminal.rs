#[path = "../../examples/10_terminal.rs"]
#[allow(dead_code)] // The tests have no use for its `main`.
mod example;

use rookbook::stage::TOUR;
use rookbook::terminal::{Conversation, Style, transcript};

use crate::support::*;

#[test]
fn tour() {
    let style = Style {
        ascii: false,
        color: false,
    };
    let mut conversation = Conversation::new(example::stage, None, style).unwrap();
    let exchange = transcript(&mut conversation, &TOUR.parse().unwrap()).unwrap();
    pin_text("10_terminal", &exchange);
}
