//! A new command, for the terminal and the window alike.

use rookbook::notation::Notation;
use rookbook::stage::{Flow, Input, Layer, Table};

/// Answers the line `moves`, in either case, by saying every legal move in standard
/// algebraic notation, sorted and with spaces between.
#[derive(Clone, Debug)]
pub struct ListMoves;

impl<R: Notation> Layer<R> for ListMoves {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        todo!("answer the line, and keep it from the layers below")
    }
}
