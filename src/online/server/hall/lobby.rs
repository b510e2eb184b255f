//! Keeping the lobby's list fresh, at a cost that does not grow with the rate of change.

use std::collections::BTreeSet;

use rusqlite::Result;

use super::guests::Guests;
use super::{GuestId, Hall};
use crate::online::protocol::{Event, Listing, Room};
use crate::online::server::contest::{Access, Contest};

/// How many guests are sent a new list at one tick. The rest wait for the next.
const PER_TICK: usize = 32;

/// Who needs a new list. However many changes they have missed, they get one.
#[derive(Default)]
pub struct Lobby {
    /// Whether everyone does, once those who are waiting have had theirs.
    has_changed: bool,
    waiting: BTreeSet<GuestId>,
}

impl Lobby {
    pub fn changed(&mut self) {
        self.has_changed = true;
    }

    /// Notes that a game has changed. Only its players hear of an unlisted one.
    pub fn notice(&mut self, contest: &Contest, guests: &Guests) {
        if contest.access != Access::Unlisted {
            return self.changed();
        }
        let plays = |&id: &GuestId| guests.owner(id).is_some_and(|it| contest.has_player(it));
        self.waiting
            .extend(guests.in_room(&Room::Lobby).into_iter().filter(plays));
    }
}

impl Hall {
    pub(super) fn refresh_lobby(&mut self) -> Result<()> {
        let lobby = &mut self.lobby;
        if lobby.waiting.is_empty() && std::mem::take(&mut lobby.has_changed) {
            lobby.waiting.extend(self.guests.in_room(&Room::Lobby));
        }
        let waiting = std::iter::from_fn(|| lobby.waiting.pop_first());
        let still_here = waiting.filter(|&guest| self.guests.room(guest) == Some(&Room::Lobby));
        let served: Vec<GuestId> = still_here.take(PER_TICK).collect();
        if served.is_empty() {
            Ok(())
        } else {
            self.show_lobby(&served)
        }
    }

    pub(super) fn show_lobby(&mut self, guests: &[GuestId]) -> Result<()> {
        let public = self.store.lobby()?;
        for &guest in guests {
            let Some(owner) = self.guests.owner(guest) else {
                continue;
            };
            let own = self.store.unfinished(owner)?;
            let is_new = |game: &&Listing| own.iter().all(|mine| mine.game != game.game);
            let others = public.iter().filter(is_new);
            let mut games: Vec<Listing> = own.iter().chain(others).cloned().collect();
            games.sort_by_key(|game| {
                (
                    !game.open_table,
                    game.white.is_some() && game.black.is_some(),
                )
            });
            self.post.push((guest, Event::Lobby { games }));
        }
        Ok(())
    }
}
