//! What the panel offers at a game, which depends on who the player is there.

use super::{Online, is_seated, is_vacant, own_side, owns};
use crate::board::{Color, History};
use crate::notation::{Recordable, Scorebook};
use crate::online::Wish;
use crate::online::lounge::{Choice, Lounge, Page, Presence};
use crate::online::protocol::{GameView, Seat};

const LOCAL: &str = "This link works only on the server's own machine.";

impl Online {
    pub(super) fn furnish_game<R: Recordable>(
        &self,
        view: &GameView,
        book: &Scorebook<R>,
        lounge: &mut Lounge,
    ) {
        lounge.page = Page::Game;
        lounge.heading = match view.open_table {
            true => "Open table".to_owned(),
            false => view.variant.title().to_owned(),
        };
        lounge.back = Some(Choice::new("Lobby", Wish::Lobby));
        lounge.presence = Color::ALL.map(|side| view.status.seat(side).map(presence));
        lounge.link = Some(view.link.clone());
        lounge.note = view.link_is_local.then(|| LOCAL.to_owned());
        let is_seated = is_seated(view);
        let choices = match (&view.status.end, is_seated) {
            (Some(_), _) => afterwards(view, is_seated),
            (None, true) if self.is_wavering => vec![
                Choice::new("Yes, resign", Wish::Resign),
                Choice::new("Play on", Wish::Waver(false)).lit(true),
            ],
            (None, true) => playing(view, book.claim().is_some()),
            (None, false) if view.open_table && book.claim().is_some() => {
                vec![Choice::new("Claim draw", Wish::Draw)]
            }
            (None, false) => seats(view),
        };
        let is_inviting = is_seated && Color::ALL.into_iter().any(|side| is_vacant(view, side));
        let always = vec![
            Choice::new("Copy link", Wish::CopyLink).lit(is_inviting),
            Choice::new("PGN", Wish::Pgn),
            Choice::new("Flip", Wish::Flip),
        ];
        let rows = [choices, always].into_iter();
        lounge.choices = rows.filter(|row| !row.is_empty()).collect();
    }
}

fn presence(seat: &Seat) -> Presence {
    match (seat.yours, seat.present, seat.abandoned) {
        (true, _, _) => Presence::You,
        (_, true, _) => Presence::Here,
        (_, _, false) => Presence::Away,
        (_, _, true) => Presence::Gone,
    }
}

fn seats(view: &GameView) -> Vec<Choice> {
    let vacant = Color::ALL.into_iter().filter(|&side| is_vacant(view, side));
    let sit = |side| Choice::new(format!("Play as {side:?}"), Wish::Sit(Some(side))).lit(true);
    vacant.map(sit).collect()
}

fn playing(view: &GameView, can_claim_draw: bool) -> Vec<Choice> {
    let opponent = own_side(view).map(|side| view.status.seat(!side));
    let stand = Choice::new("Give up seat", Wish::Stand);
    let draw = match view.status.draw_offer {
        _ if can_claim_draw => Choice::new("Claim draw", Wish::Draw).lit(true),
        Some(side) if owns(view, !side) => Choice::new("Accept draw", Wish::Draw).lit(true),
        Some(_) => Choice::new("Draw offered", Wish::Draw),
        None => Choice::new("Offer draw", Wish::Draw),
    };
    let resign = Choice::new("Resign", Wish::Waver(true));
    match opponent {
        Some(None) => vec![stand],
        Some(Some(seat)) if seat.abandoned => {
            vec![Choice::new("Claim the win", Wish::Claim).lit(true), stand]
        }
        _ => vec![draw, resign, stand],
    }
}

fn afterwards(view: &GameView, is_seated: bool) -> Vec<Choice> {
    let choice = match (&view.status.next, view.status.rematch_offer) {
        (Some(next), _) => Choice::new("Go to the next game", Wish::Join(next.clone())),
        _ if !is_seated => return Vec::new(),
        (_, Some(side)) if owns(view, !side) => {
            Choice::new("Accept rematch", Wish::Rematch).lit(true)
        }
        (_, Some(_)) => Choice::new("Rematch offered", Wish::Rematch),
        (_, None) => Choice::new("Rematch", Wish::Rematch),
    };
    vec![choice]
}
