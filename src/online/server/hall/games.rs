//! Changing a game: in memory, in the store, and in the news.

use std::collections::hash_map::Entry;

use super::Hall;
use super::requests::Asker;
use crate::board::Color;
use crate::notation::Variant;
use crate::online::protocol::{Event, GameId, MoveText, PlyCount, Reason, Refusal, Room};
use crate::online::server::contest::{Access, Contest, Verdict};
use crate::online::server::error::{Fault, refusal};
use crate::online::server::secret;

impl Hall {
    /// A game, from memory or else from the store.
    pub(super) fn contest(&mut self, id: &GameId) -> Result<&mut Contest, Fault> {
        Ok(match self.contests.entry(id.clone()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(self.store.load(id)?),
        })
    }

    /// The same, for a guest who must be in its room.
    fn contest_at(&mut self, asker: &Asker, id: &GameId) -> Result<&mut Contest, Fault> {
        match self.guests.room(asker.id) {
            Some(Room::Game(here)) if here == id => self.contest(id),
            _ => Err(refusal(Reason::NotNow, "Enter that game's room first.").into()),
        }
    }

    pub(super) fn play(
        &mut self,
        asker: &Asker,
        id: &GameId,
        ply: PlyCount,
        text: &MoveText,
    ) -> Result<(), Fault> {
        let (now, longest) = (self.now, self.config.limits.plies);
        let contest = self.contest_at(asker, id)?;
        let Verdict::New(mv) = contest.judge(asker.player.owner, ply, text)? else {
            let (game, played) = (id.clone(), contest.moves[ply.0].clone());
            return self.reply(asker.id, Event::Moved { game, ply, played });
        };
        let offer = contest.draw_offer;
        contest.play(mv, now, longest);
        let is_eventful = contest.ended.is_some() || contest.draw_offer != offer;
        let (game, played) = (id.clone(), contest.moves[ply.0].clone());
        self.store.add_move(id, ply, &played)?;
        self.broadcast(&Room::Game(id.clone()), &Event::Moved { game, ply, played });
        if is_eventful { self.save(id) } else { Ok(()) }
    }

    /// Makes a change that is not a move. `edit` is told which seats are abandoned.
    pub(super) fn change(
        &mut self,
        asker: &Asker,
        id: &GameId,
        edit: impl FnOnce(&mut Contest, [bool; 2]) -> Result<(), Refusal>,
    ) -> Result<(), Fault> {
        self.contest_at(asker, id)?;
        let status = self.status(id)?;
        let abandoned = Color::ALL.map(|side| status.seat(side).is_some_and(|it| it.abandoned));
        edit(self.contest(id)?, abandoned)?;
        // Whoever asked gets an answer, even if all is as it was.
        if let Some(guest) = self.guests.get_mut(asker.id) {
            guest.told = None;
        }
        self.save(id)
    }

    /// Stores a game that has changed, and tells those who can see it.
    pub(super) fn save(&mut self, id: &GameId) -> Result<(), Fault> {
        let contest = self.contest(id)?;
        if contest.access == Access::OpenTable && contest.ended.is_some() && contest.next.is_none()
        {
            let next = self.found(Contest::new(Variant::Chess, Access::OpenTable, self.now))?;
            self.contest(id)?.next = Some(next);
        }
        let contest = &self.contests[id];
        self.store.save(contest, self.now)?;
        self.lobby.notice(contest, &self.guests);
        self.announce(id)
    }

    pub(super) fn create(
        &mut self,
        asker: &Asker,
        variant: Variant,
        side: Option<Color>,
        listed: bool,
    ) -> Result<(), Fault> {
        self.charge_for_game(asker)?;
        let access = if listed {
            Access::Listed
        } else {
            Access::Unlisted
        };
        let mut contest = Contest::new(variant, access, self.now);
        let side = side.unwrap_or_else(secret::toss_a_coin);
        contest.sit(asker.player.clone(), side, false)?;
        let id = self.found(contest)?;
        self.enter(asker, Room::Game(id))
    }

    pub(super) fn rematch(&mut self, asker: &Asker, id: &GameId) -> Result<(), Fault> {
        let now = self.now;
        if let Some(next) = self
            .contest_at(asker, id)?
            .rematch(asker.player.owner, now)?
        {
            self.charge_for_game(asker)?;
            let next = self.found(next)?;
            let contest = self.contest(id)?;
            (contest.next, contest.rematch_offer) = (Some(next), None);
        }
        self.change(asker, id, |_, _| Ok(()))
    }

    /// Begins the open table's first game, in a store that is new.
    pub(super) fn lay_open_table(&mut self) -> rusqlite::Result<()> {
        self.store.begin()?;
        if !self.store.lobby()?.iter().any(|game| game.open_table) {
            self.found(Contest::new(Variant::Chess, Access::OpenTable, self.now))?;
        }
        self.store.commit()
    }

    /// Stores a new game. Its players are not in its room yet, so they are away from now.
    fn found(&mut self, contest: Contest) -> rusqlite::Result<GameId> {
        self.store.save(&contest, self.now)?;
        self.lobby.notice(&contest, &self.guests);
        for player in contest.seats.iter().flatten() {
            self.absences.begin(&contest.id, player.owner, self.now);
        }
        Ok(contest.id)
    }

    fn charge_for_game(&mut self, asker: &Asker) -> Result<(), Refusal> {
        if self.new_games.spend(asker.source, self.now) {
            return Ok(());
        }
        let most = self.config.limits.games_per_hour;
        Err(refusal(
            Reason::Limit,
            format!("One address may start {most} games an hour."),
        ))
    }
}
