//! The other kind of pin: a piece that stands between its own slider and the enemy king.

use rookbook::board::{Piece, Role, SquareSet, Turns};
use rookbook::chess::{FastPosition, attacks_among};

/// The pieces of the side to move that would uncover a check, if they were lifted off the board.
pub fn discoverers(position: &FastPosition) -> SquareSet {
    let us = position.turn();
    let ours = |role: Role| position.squares_of(Piece::new(us, role));
    let occupied = position.squares_held_by(us) | position.squares_held_by(!us);
    let mut found = SquareSet::EMPTY;
    for king in position.squares_of(Piece::new(!us, Role::King)) {
        for role in [Role::Rook, Role::Bishop] {
            let sight = |occupied| attacks_among(Piece::new(us, role), king, occupied);
            // Only a piece that the king can see can be hiding something from it.
            for blocker in sight(occupied) & position.squares_held_by(us) {
                if sight(occupied - SquareSet::of(blocker)).meets(ours(role) | ours(Role::Queen)) {
                    found.insert(blocker);
                }
            }
        }
    }
    found
}
