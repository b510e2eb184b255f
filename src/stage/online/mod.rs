//! What is said about online play: to the stage, and by it.

mod cue;
mod lounge;
mod wish;

use std::str::FromStr;

pub use self::cue::Cue;
pub use self::lounge::{Choice, Entry, Field, Lounge, Page, Presence, Purpose, Said};
pub use self::wish::Wish;
use super::Input;
use crate::client::{Link, Memory, News, Order};
use crate::protocol::GameId;
use crate::search::Seed;

/// An input that has to do with the [`Online`](super::layers::Online) layer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Signal {
    /// From the player.
    Wish(Wish),
    /// From the layer: the player wants to go here, so what is remembered of it?
    Recall(Link),
    /// To the layer: go there, as this player, with this luck.
    Arrive(Link, Memory, Seed),
    /// From the layer's client.
    Order(Order),
    /// For the layer's client.
    News(News),
    /// To the layer: show this warning for as long as the visit lasts.
    Warn(String),
    /// From the layer: the player would like this to take away.
    Give(Gift),
    /// From a script, for a [`Rehearsal`](super::layers::Rehearsal).
    Cue(Cue),
}

/// Something for the clipboard, or to download.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gift {
    /// A game's link.
    Link(String),
    /// A game as PGN.
    Pgn(GameId, String),
}

impl From<Signal> for Input {
    fn from(signal: Signal) -> Input {
        Input::Online(signal)
    }
}

impl From<Wish> for Input {
    fn from(wish: Wish) -> Input {
        Signal::Wish(wish).into()
    }
}

/// A script's step: `online` and a wish, or a cue.
impl FromStr for Signal {
    type Err = String;

    fn from_str(step: &str) -> Result<Signal, String> {
        match first_word(step) {
            (verb, wish) if verb == "online" => wish.parse().map(Signal::Wish),
            _ => step.parse().map(Signal::Cue),
        }
    }
}

/// A text's first word, in lower case, and the rest as it is.
fn first_word(text: &str) -> (String, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim())
}
