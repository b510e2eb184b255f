//! Exercise 17: a house player, so that nobody waits in an empty lobby.

use rookbook::board::{Color, Game, Rules, Turns};
use rookbook::games::AnyPosition;
use rookbook::notation::Notation;
use rookbook::online::protocol::{GameView, PlyCount, Request};

/// What a house player should ask of the server, given all that it knows of a game.
///
/// If it has no seat, it takes a free one, White's first. On its turn it plays any legal move.
/// At the open table, where there are no seats, it plays Black. Otherwise it asks nothing.
///
/// `view.status` has the game's `end` and each side's `seat`, which says whether it is `yours`.
/// The game begins at `AnyPosition::start(view.variant)`. To send a move, print it with
/// `to_string`, and `parse` that into the request's `MoveText`.
pub fn respond(view: &GameView) -> Option<Request> {
    todo!("play the view's moves on a Game<AnyPosition>, and see whose turn it is")
}
