//! Exercise 18: a client with no window, which plays by itself.

use rookbook::board::{Color, Rules, Turns};
use rookbook::games::AnyPosition;
use rookbook::notation::Notation;
use rookbook::online::client::Client;
use rookbook::online::protocol::Request;

/// Does whatever is due in the game in view: takes a free seat if we have none, or makes
/// a legal move if it is our turn. It may be called after every piece of news.
pub fn take_part(client: &mut Client) {
    let Some(view) = client.game().filter(|_| client.is_present()) else {
        return;
    };
    if view.status.end.is_some() {
        return;
    }
    let is_ours = |side| view.status.seat(side).is_some_and(|seat| seat.yours);
    if !Color::ALL.into_iter().any(is_ours) {
        let mut sides = Color::ALL.into_iter();
        if let Some(side) = sides.find(|&side| view.status.seat(side).is_none()) {
            let game = view.game.clone();
            // We have just seen that the client is present.
            let _ = client.ask(Request::Sit { game, side });
        }
        return;
    }
    // With our unconfirmed move on the board it is not our turn, so we cannot move twice.
    let mut position = AnyPosition::start(view.variant);
    for text in client.moves() {
        match position.read_move(text.as_str()) {
            Ok(mv) => position.play(mv),
            Err(_) => return,
        }
    }
    if is_ours(position.turn())
        && let Some(&mv) = position.legal_moves().first()
    {
        client.play(mv.into());
    }
}
