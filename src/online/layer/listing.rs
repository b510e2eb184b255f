//! A game of the lobby, put into words.

use crate::board::Color;
use crate::online::Wish;
use crate::online::lounge::{Choice, Entry};
use crate::online::protocol::{End, Listing, Name};

pub(super) fn entry(listing: &Listing) -> Entry {
    let name = |name: &Option<Name>| name.as_ref().map_or("Free seat".into(), Name::to_string);
    let has_room = listing.open_table || listing.white.is_none() || listing.black.is_none();
    let (verb, is_lit) = match listing.end {
        Some(_) => ("Replay", false),
        None if listing.yours => ("Resume", true),
        None if has_room => ("Join", true),
        None => ("Watch", false),
    };
    let progress = match (&listing.end, listing.plies.0) {
        (Some(end), _) => format!("{}, {}", score(end), end.reason),
        (None, 0) => "no moves yet".to_owned(),
        (None, plies) => format!("move {}", plies / 2 + 1),
    };
    Entry {
        players: match listing.open_table {
            true => "Open table".to_owned(),
            false => format!("{} – {}", name(&listing.white), name(&listing.black)),
        },
        detail: format!("{} · {progress}", listing.variant.title()),
        choice: Choice::new(verb, Wish::Join(listing.game.clone())).lit(is_lit),
    }
}

fn score(end: &End) -> &'static str {
    match end.winner {
        Some(Color::White) => "1-0",
        Some(Color::Black) => "0-1",
        None => "½-½",
    }
}
