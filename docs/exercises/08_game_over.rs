//! Keeping count of the pieces that have been captured.

use rookbook::board::{Game, MoveKind, Piece, Role, Rules, Turns};
use rookbook::chess::Position;
use rookbook::stage::{Layer, Scene, Table};

/// The pieces that have been captured, in the order in which they were taken.
///
/// `game.past()` pairs each move with the position that it was played from.
pub fn captured(game: &Game<Position>) -> Vec<Piece> {
    todo!("look at each move of game.past()")
}

/// States the captured pieces' letters under the key `taken`, as in `taken: pPq`.
/// `Piece::letter` gives each one.
#[derive(Clone, Debug)]
pub struct Taken;

impl Layer<Game<Position>> for Taken {
    fn draw(&self, table: &Table<Game<Position>>, scene: &mut Scene) {
        todo!("state the fact")
    }
}
