//! Exercise 18: a client with no window, which plays by itself.

use rookbook::online::client::Client;

/// Does whatever is due in the game in view: takes a free seat if we have none, or makes
/// a legal move if it is our turn. It may be called after every piece of news.
///
/// Do nothing unless `Client::is_present`. `Client::game` has the seats and the end, and
/// `Client::moves` has the moves, ours among them before it is confirmed. Replay those from
/// `AnyPosition::start`. `Client::ask` sends a `Request::Sit`, and `Client::play` moves.
pub fn take_part(client: &mut Client) {
    todo!("play for {}", client.name())
}
