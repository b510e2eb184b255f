//! What a client makes of the news.

use super::{Client, News, Sight, Step};
use crate::online::protocol::{ChatLine, Event, GameId, GameView, Reason, Refusal, Room};

/// Older lines of chat are dropped.
const CHAT_LINES: usize = 200;

impl Client {
    /// Takes in the news. What only the player can deal with is handed back: a refusal,
    /// a page of earlier games, or PGN.
    pub fn hear(&mut self, news: News) -> Option<Event> {
        match news {
            News::Opened => {
                self.step = Step::Greeting;
                self.catch_up();
            }
            News::Closed(cause) => self.hang_up(cause),
            News::Heard(event) => {
                self.line.heard();
                self.tick_off(&event);
                return self.heed(*event);
            }
        }
        None
    }

    fn heed(&mut self, event: Event) -> Option<Event> {
        match event {
            Event::Welcome { token } if self.step == Step::Greeting => {
                (self.memory.token, self.step) = (Some(token), Step::Entering);
                self.keep();
                self.catch_up();
            }
            Event::Lobby { games } if self.is_present() || self.memory.game.is_none() => {
                if !self.is_present() || self.lobby().is_none() {
                    self.arrive(None);
                }
                self.sight = Sight::Lobby(games);
            }
            // A game that we did not ask to enter is one that we asked to create.
            Event::Game(view) if self.is_present() || self.is_bound_for(&view.game) => {
                self.arrive(Some(view.game.clone()));
                self.sight = Sight::Game(Box::new(view));
                let complaint = self.settle();
                self.catch_up();
                return complaint.map(Event::Refused);
            }
            Event::Moved { game, ply, played } => {
                let moves = &mut self.view_of(&game)?.moves;
                if ply.0 == moves.len() {
                    moves.push(played);
                } else if ply.0 > moves.len() {
                    self.hang_up("a move went missing".to_owned());
                }
            }
            Event::Status { game, status } => self.view_of(&game)?.status = status,
            Event::Chat { lines } if self.is_present() => self.note(lines),
            // The line is sound, so whatever is still owed was turned away: ask again.
            Event::Pong => self.catch_up(),
            Event::Refused(refusal) => return self.take_refusal(refusal).map(Event::Refused),
            Event::Past { .. } | Event::Pgn { .. } => return Some(event),
            _ => {}
        }
        self.settle().map(Event::Refused)
    }

    fn is_bound_for(&self, game: &GameId) -> bool {
        self.memory.game.as_ref() == Some(game)
    }

    /// The server has let us into a room, and its chat will follow.
    fn arrive(&mut self, game: Option<GameId>) {
        if self.memory.game != game {
            self.memory.game = game;
            self.keep();
        }
        (self.step, self.fault) = (Step::Present, None);
        self.chat.clear();
        self.line.succeeded();
    }

    /// The game in view, unless the news is of a room that we have left.
    fn view_of(&mut self, game: &GameId) -> Option<&mut GameView> {
        match &mut self.sight {
            Sight::Game(view) if view.game == *game => Some(view),
            _ => None,
        }
    }

    fn note(&mut self, lines: Vec<ChatLine>) {
        self.chat.extend(lines);
        let surplus = self.chat.len().saturating_sub(CHAT_LINES);
        self.chat.drain(..surplus);
    }

    fn take_refusal(&mut self, refusal: Refusal) -> Option<Refusal> {
        match (self.step, refusal.reason) {
            (Step::Greeting, _) => {
                self.hang_up(refusal.message);
                return None;
            }
            (Step::Entering, Reason::NoSuchGame) => {
                let gone = self.memory.game.clone();
                let is_elsewhere = |game: &GameId| Some(game) != gone.as_ref();
                self.memory.unconfirmed.retain(|it| is_elsewhere(&it.game));
                self.enter(Room::Lobby);
            }
            (_, Reason::NotSeated | Reason::NotYourTurn | Reason::Stale | Reason::Illegal) => {
                self.forget_move();
            }
            // The rest are about something else, or may pass: a move gets another try.
            _ => {}
        }
        Some(refusal)
    }
}
