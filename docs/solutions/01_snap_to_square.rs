//! Taking pieces off the board, to set up a position.

use rookbook::board::{Place, Rules};
use rookbook::chess::AnythingGoes;
use rookbook::stage::{Flow, Input, Layer, Table};

/// Removes a piece that is dropped off the board. It lies above `Drag`.
#[derive(Clone)]
pub struct BackInTheBox;

impl Layer<AnythingGoes> for BackInTheBox {
    fn handle(&mut self, input: &Input, table: &mut Table<AnythingGoes>) -> Flow {
        if let Input::Release(pointer) = input
            && pointer.square.is_none()
            && let Some(Place::Square(from)) = table.held
        {
            let mut board = *table.rules.board();
            board[from] = None;
            table.rules = AnythingGoes::new(board);
        }
        // `Drag` must hear of the release too, or it would never let go.
        Flow::Pass
    }
}
