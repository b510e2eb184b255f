//! A new command, for the terminal and the window alike.

use rookbook::notation::Notation;
use rookbook::stage::{Flow, Input, Layer, Table};

/// Answers the `Input::Line` `moves`, in capitals or not, with an `Input::Say` of
/// every legal move in standard algebraic notation. They are sorted as strings, with
/// spaces between: `Kb1 Kb2 a3 a4 axb3`.
#[derive(Clone, Debug)]
pub struct ListMoves;

impl<R: Notation> Layer<R> for ListMoves {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        todo!("answer the line, and keep it from the layers below")
    }
}
