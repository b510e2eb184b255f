//! What a client and a server say to each other: one JSON object in each text message.
//!
//! A client sends [`Request`]s and the server sends [`Event`]s. A connection is in one
//! [`Room`] at a time, and hears of all that happens there. Entering a room brings its
//! whole state, so a client that has lost its connection just enters again.

mod event;
mod request;
mod view;
mod words;

pub use event::{Event, Reason, Refusal};
pub use request::{Request, Room};
pub use view::{ChatLine, End, GameView, Listing, PlayedMove, Seat, Status};
pub use words::{GameId, MoveText, Name, PlyCount, Remark, Timestamp, Token, WordError};

/// The version of the protocol, which a client states in its greeting.
pub const VERSION: u32 = 1;

/// Where a server takes WebSocket connections, below its public address.
pub const SOCKET_PATH: &str = "ws";

/// The page that a link leads to, below a server's public address. The game follows
/// it as `?game=ID`.
pub const LINK_PATH: &str = "play.html";

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::{Event, Request};

    /// A message of this type, with every field that any of them needs.
    fn message(kind: &str) -> Value {
        json!({
            "type": kind, "version": 1, "name": "Ada", "token": "f".repeat(32), "room": "lobby",
            "game": "f".repeat(20), "variant": "chess", "side": "white", "listed": true,
            "ply": 0, "move": "e2e4", "at": 0, "text": "hi", "games": [], "lines": [],
            "more": false, "status": {"watchers": 0}, "reason": "limit", "message": "No.",
            "link": "", "link_is_local": true, "open_table": false, "moves": [],
        })
    }

    #[test]
    fn a_kind_is_the_type_in_the_json() {
        let requests =
            "hello enter create sit stand move resign draw claim rematch say past pgn ping";
        for kind in requests.split(' ') {
            assert_eq!(from_value::<Request>(message(kind)).unwrap().kind(), kind);
        }
        for kind in "welcome lobby game moved status chat past pgn refused pong".split(' ') {
            assert_eq!(from_value::<Event>(message(kind)).unwrap().kind(), kind);
        }
    }
}
