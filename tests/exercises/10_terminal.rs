use rookbook::chess::Position;
use rookbook::notation::{FenError, FromFen};
use rookbook::terminal::{AnyStage, Conversation, Style, text_stage};

use super::answer::*;

fn open(fen: Option<&str>) -> Result<Box<dyn AnyStage>, FenError> {
    let position = fen.map_or(Ok(Position::start()), Position::from_fen)?;
    Ok(Box::new(text_stage(position).with(ListMoves)))
}

fn conversation() -> Conversation {
    let style = Style {
        ascii: true,
        color: false,
    };
    Conversation::new(open, Some("7k/8/8/8/8/1p6/P7/K7 w"), style).unwrap()
}

#[test]
fn the_moves_are_said_in_order() {
    for line in ["moves", "MOVES"] {
        let reply = conversation().respond(line).unwrap();
        assert_eq!(reply.message.unwrap(), "Kb1 Kb2 a3 a4 axb3");
    }
}

#[test]
fn other_lines_reach_the_layers_below() {
    let reply = conversation().respond("axb3").unwrap();
    assert!(reply.result.ends_with("axb3 - Black to move\n"));
}
