//! The one thread that has the games, the guests and the database.
//!
//! It takes calls one at a time, so nothing races. It takes them in rounds, and each round is
//! one transaction, whose news goes out only after the commit.

mod games;
mod guests;
mod lobby;
mod requests;
mod rooms;
mod upkeep;

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

pub use guests::GuestId;

use super::allowance::{Allowances, Source};
use super::contest::Contest;
use super::error::{Fault, log, refusal};
use super::outbox::Outbox;
use super::store::Store;
use super::{Config, ServerError, WebAddress};
use crate::online::protocol::{Event, GameId, Reason, Refusal, Request, Timestamp};
use guests::Guests;
use lobby::Lobby;
use rooms::Absences;

/// The most calls in a round.
pub const ROUND: usize = 256;

/// How many chat lines one address may send in a minute, and how many PGN files it may fetch.
const PER_MINUTE: u32 = 60;

const MINUTE: Duration = Duration::from_secs(60);

type PgnReply = oneshot::Sender<Result<String, Refusal>>;

/// What the network has to tell the hall.
pub enum Call {
    Arrived(GuestId, Source, Outbox),
    /// A message that is no request comes too, so that answers keep their order.
    Asked(GuestId, Result<Request, Refusal>),
    Left(GuestId),
    /// A game's PGN is wanted over HTTP.
    Fetch(GameId, Source, PgnReply),
    /// A moment has passed.
    Tick,
}

pub struct Hall {
    config: Config,
    public_url: WebAddress,
    store: Store,
    /// The games that someone is at. The rest are only in the store.
    contests: HashMap<GameId, Contest>,
    guests: Guests,
    absences: Absences,
    lobby: Lobby,
    new_games: Allowances,
    looks: Allowances,
    remarks: Allowances,
    downloads: Allowances,
    /// The time of the call in hand.
    now: Timestamp,
    /// When old things were last thrown out.
    swept: Option<Timestamp>,
    /// What to say, once this round is committed.
    post: Vec<(GuestId, Event)>,
    /// The same, for those who asked over HTTP.
    parcels: Vec<(PgnReply, Result<String, Refusal>)>,
}

impl Hall {
    pub fn open(config: &Config, public_url: WebAddress) -> Result<Hall, ServerError> {
        let unusable = |cause: String| ServerError::Store {
            file: config.db.clone().unwrap_or("memory".into()),
            cause,
        };
        let store = Store::open(config.db.as_deref()).map_err(|e| unusable(e.to_string()))?;
        let now = config.clock.now();
        let mut hall = Hall {
            config: config.clone(),
            public_url,
            store,
            contests: HashMap::new(),
            guests: Guests::default(),
            absences: Absences::counted_from(now),
            lobby: Lobby::default(),
            new_games: Allowances::new(config.limits.games_per_hour, 60 * MINUTE),
            looks: Allowances::new(config.limits.looks_per_minute(), MINUTE),
            remarks: Allowances::new(PER_MINUTE, MINUTE),
            downloads: Allowances::new(PER_MINUTE, MINUTE),
            now,
            swept: None,
            post: Vec::new(),
            parcels: Vec::new(),
        };
        hall.lay_open_table().map_err(|e| unusable(e.to_string()))?;
        Ok(hall)
    }

    /// Works until the network has gone.
    pub fn run(mut self, mut inbox: mpsc::Receiver<Call>) {
        let mut calls = Vec::new();
        while inbox.blocking_recv_many(&mut calls, ROUND) > 0 {
            self.round(std::mem::take(&mut calls));
            self.sweep();
        }
    }

    /// Takes every call that was waiting, in one transaction.
    fn round(&mut self, calls: Vec<Call>) {
        let askers: Vec<GuestId> = calls.iter().filter_map(Call::asker).collect();
        let mut stored = self.store.begin();
        for call in calls {
            // After a failure nothing more may be written, but guests still come and go.
            if stored.is_ok() || matches!(call, Call::Arrived(..) | Call::Left(_)) {
                stored = stored.and(self.take(call));
            }
        }
        match stored.and_then(|()| self.store.commit()) {
            Ok(()) => self.deliver(),
            Err(error) => self.take_back(&askers, &error),
        }
    }

    fn take(&mut self, call: Call) -> rusqlite::Result<()> {
        self.now = self.config.clock.now();
        match call {
            Call::Arrived(guest, source, outbox) => self.guests.admit(guest, source, outbox),
            Call::Asked(guest, request) => {
                let answered = request
                    .map_err(Fault::from)
                    .and_then(|it| self.answer(guest, it));
                if let Err(refusal) = sorted(answered)? {
                    self.post.push((guest, Event::Refused(refusal)));
                }
            }
            Call::Left(guest) => self.dismiss(guest),
            Call::Fetch(game, source, reply) => {
                let pgn = sorted(self.pgn(&game, source))?;
                self.parcels.push((reply, pgn));
            }
            Call::Tick => self.tick()?,
        }
        Ok(())
    }

    /// Sends the round's news. A guest who has let too much pile up is shown out.
    fn deliver(&mut self) {
        for (guest, event) in std::mem::take(&mut self.post) {
            if !self.guests.send(guest, &event) {
                self.dismiss(guest);
            }
        }
        for (reply, pgn) in self.parcels.drain(..) {
            let _ = reply.send(pgn);
        }
    }

    /// Undoes a round that could not be stored, so that memory is never ahead of the disk.
    fn take_back(&mut self, askers: &[GuestId], error: &rusqlite::Error) {
        log(format_args!("error: the database failed: {error}"));
        self.store.roll_back();
        self.forget_round();
        let sorry = refusal(
            Reason::Server,
            "The server could not store that. Try again.",
        );
        for &guest in askers {
            self.guests.send(guest, &Event::Refused(sorry.clone()));
            self.dismiss(guest);
        }
    }

    /// Drops the unsent news, and all in memory that the store can give again.
    fn forget_round(&mut self) {
        self.post.clear();
        self.parcels.clear();
        self.contests.clear();
        self.guests.forget_what_was_told();
        self.lobby.changed();
    }
}

impl Call {
    fn asker(&self) -> Option<GuestId> {
        match self {
            Call::Asked(guest, _) => Some(*guest),
            _ => None,
        }
    }
}

/// Parts a failure of the store, which is everyone's trouble, from one guest's refusal.
fn sorted<T>(result: Result<T, Fault>) -> rusqlite::Result<Result<T, Refusal>> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(Fault::Refused(refusal)) => Ok(Err(refusal)),
        Err(Fault::Store(error)) => Err(error),
    }
}
