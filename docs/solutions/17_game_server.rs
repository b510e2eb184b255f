//! Exercise 17: a house player, so that nobody waits in an empty lobby.

use rookbook::board::{Color, Game, Rules, Turns};
use rookbook::games::AnyPosition;
use rookbook::notation::Notation;
use rookbook::online::protocol::{GameView, PlyCount, Request};

/// What a house player should ask of the server, given all that it knows of a game.
///
/// If it has no seat, it takes a free one, White's first. On its turn it plays any legal move.
/// At the open table, where there are no seats, it plays Black. Otherwise it asks nothing.
pub fn respond(view: &GameView) -> Option<Request> {
    // The moves cannot tell us of a resignation.
    if view.status.end.is_some() {
        return None;
    }
    let game = view.game.clone();
    let is_ours = |side| match view.open_table {
        true => side == Color::Black,
        false => view.status.seat(side).is_some_and(|seat| seat.yours),
    };
    if !Color::ALL.into_iter().any(is_ours) {
        let side = Color::ALL
            .into_iter()
            .find(|&side| view.status.seat(side).is_none())?;
        return Some(Request::Sit { game, side });
    }

    let mut replay = Game::new(AnyPosition::start(view.variant));
    for played in &view.moves {
        replay.play(replay.read_move(played.mv.as_str()).ok()?);
    }
    let mv = (*replay.legal_moves().first()?).into();
    let ply = PlyCount(view.moves.len());
    is_ours(replay.turn()).then_some(Request::Move { game, ply, mv })
}
