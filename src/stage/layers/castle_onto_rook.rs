//! The other way to ask for castling.

use crate::board::{Piece, Place, Role, Rules};
use crate::chess::Wing;
use crate::stage::{Flow, Input, Layer, Table};

/// Takes a king that is put on its own rook to mean castling with that rook.
#[derive(Clone, Debug)]
pub struct CastleOntoRook;

impl<R: Rules> Layer<R> for CastleOntoRook {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        let Input::Propose { from, to: rook } = *input else {
            return Flow::Pass;
        };
        let Some(Piece {
            color,
            role: Role::King,
        }) = table.rules.piece_at(from)
        else {
            return Flow::Pass;
        };
        let wing = Wing::of(rook);
        let both_at_home = from == Place::Square(Wing::king_home(color))
            && rook == wing.rook_home(color)
            && table.rules.board()[rook] == Some(Piece::new(color, Role::Rook));
        if !both_at_home {
            return Flow::Pass;
        }
        // Ask again in the usual way, so that a refusal is explained in the usual way.
        table.send(Input::Propose {
            from,
            to: wing.king_target(color),
        });
        Flow::Stop
    }
}
