//! A new command, for the terminal and the window alike.

use rookbook::notation::Notation;
use rookbook::stage::{Flow, Input, Layer, Table};

/// Answers the line `moves`, in either case, by saying every legal move in standard
/// algebraic notation, sorted and with spaces between.
#[derive(Clone, Debug)]
pub struct ListMoves;

impl<R: Notation> Layer<R> for ListMoves {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        if !matches!(input, Input::Line(line) if line.trim().eq_ignore_ascii_case("moves")) {
            return Flow::Pass;
        }
        let moves = table.rules.legal_moves().into_iter();
        let mut names: Vec<String> = moves.map(|mv| table.rules.write_move(mv)).collect();
        names.sort();
        table.send(Input::Say(names.join(" ")));
        Flow::Stop
    }
}
