//! Who is connected, and where each of them is.

use std::collections::{BTreeSet, HashMap};

use crate::online::protocol::{Event, Room, Status};
use crate::online::server::allowance::Source;
use crate::online::server::contest::Player;
use crate::online::server::outbox::Outbox;
use crate::online::server::secret::Owner;

/// Names one connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GuestId(pub u64);

pub struct Guest {
    pub source: Source,
    /// Who they are, once they have said.
    pub player: Option<Player>,
    /// How they last heard that their room's game stands.
    pub told: Option<Status>,
    room: Option<Room>,
    outbox: Outbox,
}

#[derive(Default)]
pub struct Guests {
    all: HashMap<GuestId, Guest>,
    /// The rooms that are not empty.
    rooms: HashMap<Room, BTreeSet<GuestId>>,
}

impl Guests {
    pub fn admit(&mut self, id: GuestId, source: Source, outbox: Outbox) {
        let guest = Guest {
            source,
            player: None,
            told: None,
            room: None,
            outbox,
        };
        self.all.insert(id, guest);
    }

    /// Ends the connection of a guest who is in no room.
    pub fn remove(&mut self, id: GuestId) {
        self.all.remove(&id);
    }

    pub fn get(&self, id: GuestId) -> Option<&Guest> {
        self.all.get(&id)
    }

    pub fn get_mut(&mut self, id: GuestId) -> Option<&mut Guest> {
        self.all.get_mut(&id)
    }

    pub fn owner(&self, id: GuestId) -> Option<Owner> {
        Some(self.get(id)?.player.as_ref()?.owner)
    }

    pub fn room(&self, id: GuestId) -> Option<&Room> {
        self.get(id)?.room.as_ref()
    }

    /// Puts a guest in a room, or in none, and gives the room that they were in.
    pub fn place(&mut self, id: GuestId, room: Option<Room>) -> Option<Room> {
        let guest = self.all.get_mut(&id)?;
        let old = std::mem::replace(&mut guest.room, room.clone());
        if let Some(old) = &old
            && let Some(others) = self.rooms.get_mut(old)
        {
            others.remove(&id);
            if others.is_empty() {
                self.rooms.remove(old);
            }
        }
        if let Some(room) = room {
            self.rooms.entry(room).or_default().insert(id);
        }
        old
    }

    pub fn in_room(&self, room: &Room) -> Vec<GuestId> {
        self.rooms
            .get(room)
            .into_iter()
            .flatten()
            .copied()
            .collect()
    }

    pub fn is_occupied(&self, room: &Room) -> bool {
        self.rooms.contains_key(room)
    }

    pub fn occupied(&self) -> Vec<Room> {
        self.rooms.keys().cloned().collect()
    }

    /// Says whether the guest is still taking messages.
    pub fn send(&self, id: GuestId, event: &Event) -> bool {
        self.get(id).is_some_and(|guest| guest.outbox.put(event))
    }

    pub fn forget_what_was_told(&mut self) {
        self.all.values_mut().for_each(|guest| guest.told = None);
    }
}
