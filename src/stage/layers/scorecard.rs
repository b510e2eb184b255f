//! What the side panel shows, as facts.

use crate::board::{Color, Replay, Rules};
use crate::notation::{Notation, Scorebook};
use crate::stage::caption::capitalised;
use crate::stage::{Layer, Scene, Table};

/// States the players' names, the captures, the moves and a line of status. It reads
/// the facts of the layers below it, and one above may state `white`, `black` or
/// `status` again to change what the panel says.
#[derive(Clone, Debug)]
pub struct Scorecard;

/// What each role is worth by the usual reckoning, in pawns. A king is never traded.
const WORTH: [i32; 6] = [1, 3, 3, 5, 9, 0];

/// The side that is ahead in material, and by how much: `white +3`.
fn lead(rules: &impl Rules) -> String {
    let worth = |side: Color| -> i32 {
        let own = rules.pieces().filter(|(_, piece)| piece.color == side);
        own.map(|(_, piece)| WORTH[piece.role as usize]).sum()
    };
    match worth(Color::White) - worth(Color::Black) {
        0 => String::new(),
        lead @ 1.. => format!("white +{lead}"),
        lead => format!("black +{}", -lead),
    }
}

/// The one thing most worth saying.
fn status(scene: &Scene) -> Option<String> {
    let say = |key: &str, rest: &str| Some(format!("{}{rest}", scene.fact(key)?));
    say("outcome", "")
        .or_else(|| say("offer", " offers a draw"))
        .or_else(|| say("claim", ": a draw may be claimed"))
        .or_else(|| scene.fact("check").and(say("turn", " is in check")))
        .or_else(|| say("turn", " to move"))
}

impl<R: Replay + Notation> Layer<Scorebook<R>> for Scorecard {
    fn draw(&self, table: &Table<Scorebook<R>>, scene: &mut Scene) {
        let book = &table.rules;
        for side in Color::ALL.map(|side| side.to_string()) {
            // A record has `?` for a name that nobody knows.
            let name = book.tag(&capitalised(&side)).filter(|&name| name != "?");
            scene.state(&side, name.unwrap_or_default());
        }
        let captured = book.captured().iter().map(|piece| piece.letter());
        scene.state("captured", captured.collect::<String>());
        scene.state("lead", lead(book));
        scene.state("moves", book.sheet().text(Some(book.viewed())));
        if book.is_browsing() {
            let line = book.branch().map_or("the main line", |_| "a variation");
            scene.state("browsing", line);
        }
        scene.state("status", capitalised(&status(scene).unwrap_or_default()));
    }
}
