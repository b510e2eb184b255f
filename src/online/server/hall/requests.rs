//! Answering a request.

use super::{GuestId, Hall, PER_MINUTE};
use crate::online::protocol::{
    ChatLine, Event, GameId, Name, Reason, Remark, Request, Room, Token, VERSION,
};
use crate::online::server::allowance::Source;
use crate::online::server::contest::Player;
use crate::online::server::error::{Fault, refusal};
use crate::online::server::secret::{self, Owner};

/// A guest who has greeted the server, and now wants something.
pub struct Asker {
    pub id: GuestId,
    pub source: Source,
    pub player: Player,
}

impl Hall {
    pub(super) fn answer(&mut self, id: GuestId, request: Request) -> Result<(), Fault> {
        let Some(guest) = self.guests.get(id) else {
            return Ok(());
        };
        let (source, player) = (guest.source, guest.player.clone());
        match (request, player) {
            (
                Request::Hello {
                    version,
                    name,
                    token,
                },
                None,
            ) => self.greet(id, version, name, token),
            (request, Some(player)) => self.serve(&Asker { id, source, player }, request),
            (Request::Ping, None) => self.reply(id, Event::Pong),
            (_, None) => Err(refusal(Reason::Malformed, "Say hello first.").into()),
        }
    }

    fn serve(&mut self, asker: &Asker, request: Request) -> Result<(), Fault> {
        let (owner, now) = (asker.player.owner, self.now);
        if matches!(request, Request::Enter { .. } | Request::Past { .. }) {
            self.charge_for_look(asker)?;
        }
        match request {
            Request::Hello {
                version,
                name,
                token,
            } => self.greet(asker.id, version, name, token),
            Request::Enter { room } => self.enter(asker, room),
            Request::Create {
                variant,
                side,
                listed,
            } => self.create(asker, variant, side, listed),
            Request::Move { game, ply, mv } => self.play(asker, &game, ply, &mv),
            Request::Sit { game, side } => self.change(asker, &game, |it, abandoned| {
                it.sit(asker.player.clone(), side, abandoned[side as usize])
            }),
            Request::Stand { game } => self.change(asker, &game, |it, _| it.stand(owner)),
            Request::Resign { game } => self.change(asker, &game, |it, _| it.resign(owner, now)),
            Request::Draw { game } => self.change(asker, &game, |it, _| it.draw(owner, now)),
            Request::Claim { game } => self.change(asker, &game, |it, abandoned| {
                it.claim(owner, abandoned, now)
            }),
            Request::Rematch { game } => self.rematch(asker, &game),
            Request::Say { text } => self.say(asker, text),
            Request::Past { after } => {
                let unknown = || refusal(Reason::NoSuchGame, "There is no such finished game.");
                let (games, more) = self
                    .store
                    .past(owner, after.as_ref())?
                    .ok_or_else(unknown)?;
                self.reply(asker.id, Event::Past { games, more })
            }
            Request::Pgn { game } => {
                let text = self.pgn(&game, asker.source)?;
                self.reply(asker.id, Event::Pgn { game, text })
            }
            Request::Ping => self.reply(asker.id, Event::Pong),
        }
    }

    /// Reading from the store costs the hall far more than a move does.
    fn charge_for_look(&mut self, asker: &Asker) -> Result<(), Fault> {
        if self.looks.spend(asker.source, self.now) {
            return Ok(());
        }
        let most = self.config.limits.looks_per_minute();
        let message = format!("One address may open {most} rooms or lists a minute.");
        Err(refusal(Reason::Limit, message).into())
    }

    pub(super) fn reply(&mut self, guest: GuestId, event: Event) -> Result<(), Fault> {
        self.post.push((guest, event));
        Ok(())
    }

    /// Tells everyone in a room.
    pub(super) fn broadcast(&mut self, room: &Room, event: &Event) {
        let guests = self.guests.in_room(room).into_iter();
        self.post.extend(guests.map(|guest| (guest, event.clone())));
    }

    fn greet(
        &mut self,
        id: GuestId,
        version: u32,
        name: Name,
        token: Option<Token>,
    ) -> Result<(), Fault> {
        if version != VERSION {
            let message = format!("This server speaks version {VERSION}, not {version}.");
            return Err(refusal(Reason::Version, message).into());
        }
        let token = token.unwrap_or_else(secret::new_token);
        let owner = Owner::of(&token);
        if self.guests.owner(id).is_some_and(|known| known != owner) {
            let message = "To greet the server again, give the token that it welcomed you with.";
            return Err(refusal(Reason::Malformed, message).into());
        }
        let player = Player { owner, name };
        if let Some(guest) = self.guests.get_mut(id) {
            guest.player = Some(player.clone());
        }
        self.reply(id, Event::Welcome { token })?;
        if let Some(Room::Game(game)) = self.guests.room(id).cloned()
            && self.contest(&game)?.rename(&player)
        {
            self.save(&game)?;
        }
        Ok(())
    }

    fn say(&mut self, asker: &Asker, text: Remark) -> Result<(), Fault> {
        let Some(room) = self.guests.room(asker.id).cloned() else {
            return Err(refusal(Reason::NotNow, "Enter a room first.").into());
        };
        if !self.remarks.spend(asker.source, self.now) {
            let message = format!("One address may send {PER_MINUTE} chat messages a minute.");
            return Err(refusal(Reason::Limit, message).into());
        }
        let line = ChatLine {
            name: asker.player.name.clone(),
            text,
            at: self.now,
        };
        self.store.add_chat(&room, &line)?;
        self.broadcast(&room, &Event::Chat { lines: vec![line] });
        Ok(())
    }

    pub(super) fn pgn(&mut self, game: &GameId, source: Source) -> Result<String, Fault> {
        if !self.downloads.spend(source, self.now) {
            let message = format!("One address may fetch {PER_MINUTE} games a minute.");
            return Err(refusal(Reason::Limit, message).into());
        }
        let contest = self.store.load(game)?;
        let date = self.store.date(contest.started)?;
        Ok(contest.pgn(&self.public_url.to_string(), &date))
    }
}
