//! What online play needs of a web page.

use druid::EventCtx;
use web_sys::KeyboardEvent;

use crate::online::lounge::Lounge;
use crate::online::{Gift, Wish};
use crate::page;
use crate::stage::Input;

/// Something for a socket's callback to call, which gives this window an event.
///
/// A command from outside would wait for an animation frame, and a tab that is out of
/// sight gets none: the very tab whose player has gone to send a friend the link. So we
/// tell druid that a key with no name has come up, which it passes on at once.
pub(super) fn bell(_: &EventCtx) -> impl Fn() + Send + Sync + 'static {
    || {
        if let (Some(window), Ok(event)) = (web_sys::window(), KeyboardEvent::new("keyup")) {
            let _ = window.dispatch_event(&event);
        }
    }
}

/// Hands something to the player, and gives words to say so.
pub(super) fn give(gift: &Gift) -> &'static str {
    match gift {
        Gift::Link(link) => {
            page::copy(link);
            "Copied the link"
        }
        Gift::Pgn(game, pgn) => {
            page::download(&format!("{game}.pgn"), pgn.as_bytes());
            "Downloaded the game as PGN"
        }
    }
}

/// The page makes HTML of the lounge.
pub(super) fn show(lounge: Option<&Lounge>) {
    if let Ok(json) = serde_json::to_string(&lounge) {
        page::lounge(&json);
    }
}

/// What a button of the page's lounge sends. It travels unread, so that only a program
/// with such a lounge has the code to read it.
#[derive(PartialEq)]
pub(crate) struct WishAsJson(pub(crate) String);

/// The page's wish, if that is what this input is.
pub(super) fn wish_in(input: &Input) -> Option<Wish> {
    let WishAsJson(json) = input.open()?;
    let complain = |error| page::fail(&format!("{json} is not a wish: {error}"));
    serde_json::from_str(json).map_err(complain).ok()
}
