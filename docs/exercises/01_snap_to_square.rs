//! Taking pieces off the board, to set up a position.

use rookbook::board::{Place, Rules};
use rookbook::chess::AnythingGoes;
use rookbook::stage::{Flow, Input, Layer, Table};

/// Removes a piece that is dropped off the board. It lies above `Drag`.
#[derive(Clone)]
pub struct BackInTheBox;

impl Layer<AnythingGoes> for BackInTheBox {
    fn handle(&mut self, input: &Input, table: &mut Table<AnythingGoes>) -> Flow {
        todo!("remove the held piece, if it is released over no square")
    }
}
