//! Coming and going, and telling a room how its game stands.

use std::collections::HashMap;

use super::requests::Asker;
use super::{GuestId, Hall};
use crate::board::Color;
use crate::online::protocol::{Event, GameId, GameView, Room, Seat, Status, Timestamp};
use crate::online::server::contest::{Access, Contest};
use crate::online::server::error::Fault;
use crate::online::server::secret::Owner;

/// In a room with this many, arrivals are news at the next tick, and not one by one.
const CROWD: usize = 16;

/// When players left their games. It is not stored: nobody could come while the server
/// was down, so every absence is counted afresh when it starts.
pub struct Absences {
    start: Timestamp,
    left: HashMap<(GameId, Owner), Timestamp>,
}

impl Absences {
    pub fn counted_from(start: Timestamp) -> Absences {
        Absences {
            start,
            left: HashMap::new(),
        }
    }

    pub fn begin(&mut self, game: &GameId, owner: Owner, now: Timestamp) {
        self.left.insert((game.clone(), owner), now);
    }

    fn began(&self, game: &GameId, owner: Owner) -> Timestamp {
        *self.left.get(&(game.clone(), owner)).unwrap_or(&self.start)
    }

    /// Forgets those who left long ago. They then count from the start, which is longer still.
    pub fn tidy(&mut self, long_ago: Timestamp) {
        self.left.retain(|_, left| *left > long_ago);
    }
}

impl Hall {
    /// Moves a guest to a room, and shows them all that is there.
    pub(super) fn enter(&mut self, asker: &Asker, room: Room) -> Result<(), Fault> {
        if let Room::Game(id) = &room {
            self.contest(id)?;
        }
        self.relocate(asker.id, Some(room.clone()));
        match &room {
            Room::Lobby => self.show_lobby(&[asker.id])?,
            Room::Game(id) => self.show_game(asker, id)?,
        }
        let lines = self.store.chat(&room, self.now)?;
        self.reply(asker.id, Event::Chat { lines })
    }

    fn show_game(&mut self, asker: &Asker, id: &GameId) -> Result<(), Fault> {
        let is_renamed = self.contest(id)?.rename(&asker.player);
        let status = self.status(id)?;
        let contest = &self.contests[id];
        let status = seen_by(Some(asker.player.owner), contest, status);
        let view = GameView {
            game: id.clone(),
            variant: contest.variant,
            link: self.public_url.link(id),
            link_is_local: self.public_url.is_local(),
            listed: contest.access != Access::Unlisted,
            open_table: contest.access == Access::OpenTable,
            moves: contest.moves.clone(),
            status: status.clone(),
        };
        if let Some(guest) = self.guests.get_mut(asker.id) {
            guest.told = Some(status);
        }
        self.reply(asker.id, Event::Game(view))?;
        if is_renamed {
            self.save(id)?;
        } else if self.guests.in_room(&Room::Game(id.clone())).len() < CROWD {
            self.announce(id)?;
        }
        Ok(())
    }

    /// Ends a guest's connection.
    pub(super) fn dismiss(&mut self, guest: GuestId) {
        self.relocate(guest, None);
        self.guests.remove(guest);
    }

    /// Those who are left behind hear of it at the next tick.
    fn relocate(&mut self, guest: GuestId, to: Option<Room>) {
        let Some(Room::Game(left)) = self.guests.place(guest, to) else {
            return;
        };
        if let Some(owner) = self.guests.owner(guest)
            && self
                .contests
                .get(&left)
                .is_none_or(|it| it.has_player(owner))
        {
            self.absences.begin(&left, owner, self.now);
        }
        if !self.guests.is_occupied(&Room::Game(left.clone())) {
            self.contests.remove(&left);
        }
    }

    /// Tells how a game stands to each guest in its room who does not know.
    pub(super) fn announce(&mut self, id: &GameId) -> Result<(), Fault> {
        let status = self.status(id)?;
        for guest_id in self.guests.in_room(&Room::Game(id.clone())) {
            let status = seen_by(
                self.guests.owner(guest_id),
                &self.contests[id],
                status.clone(),
            );
            if let Some(guest) = self.guests.get_mut(guest_id)
                && guest.told.as_ref() != Some(&status)
            {
                guest.told = Some(status.clone());
                let game = id.clone();
                self.post.push((guest_id, Event::Status { game, status }));
            }
        }
        Ok(())
    }

    /// How a game stands, as a stranger sees it.
    pub(super) fn status(&mut self, id: &GameId) -> Result<Status, Fault> {
        self.contest(id)?;
        let contest = &self.contests[id];
        let guests = self.guests.in_room(&Room::Game(id.clone())).into_iter();
        let here: Vec<Owner> = guests
            .filter_map(|guest| self.guests.owner(guest))
            .collect();
        let [white, black] = Color::ALL.map(|side| {
            let player = contest.player(side)?;
            let present = here.contains(&player.owner);
            let away = self.now.since(self.absences.began(id, player.owner));
            let is_long = away >= self.config.limits.absence;
            Some(Seat {
                name: player.name.clone(),
                yours: false,
                present,
                abandoned: !present && is_long && contest.ended.is_none(),
            })
        });
        Ok(Status {
            white,
            black,
            watchers: here
                .iter()
                .filter(|&&owner| !contest.has_player(owner))
                .count(),
            draw_offer: contest.draw_offer,
            rematch_offer: contest.rematch_offer,
            end: contest.ending(),
            next: contest.next.clone(),
        })
    }
}

/// Marks the seats that are the viewer's own.
fn seen_by(viewer: Option<Owner>, contest: &Contest, mut status: Status) -> Status {
    for (side, seat) in Color::ALL
        .into_iter()
        .zip([&mut status.white, &mut status.black])
    {
        if let Some(seat) = seat {
            seat.yours = viewer.is_some_and(|viewer| contest.is_held(side, viewer));
        }
    }
    status
}
