//! One player's end of the conversation with a server.
//!
//! A [`Client`] opens no socket, writes no file and reads no clock. It is told the
//! [`News`] and how much time has passed, and it gives [`Order`]s, which
//! [`Wires`](crate::online::wires::Wires) carry out.

mod asking;
mod hearing;
mod line;
mod link;
mod memory;
mod moving;
mod traffic;

use std::time::Duration;

pub use self::asking::Unconnected;
use self::line::{Due, Line};
pub use self::link::{Link, LinkError, ServerAddress};
pub use self::memory::{Memory, Unconfirmed};
pub use self::traffic::{News, Order};
use crate::online::protocol::{ChatLine, GameView, Listing, Name, Request, Room, VERSION};
use crate::search::Seed;

/// A visit to one server, which outlasts any number of connections.
#[derive(Clone, Debug)]
pub struct Client {
    server: ServerAddress,
    memory: Memory,
    line: Line,
    step: Step,
    /// The room as the server last showed it. It stays in view while the line is down.
    sight: Sight,
    chat: Vec<ChatLine>,
    /// Why the last connection ended, until a new one has brought us back to the room.
    fault: Option<String>,
    /// What has been asked on this connection and not answered, and the same of the last.
    awaited: Vec<Request>,
    unanswered: Vec<Request>,
    orders: Vec<Order>,
}

/// How far the present connection has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Unconnected,
    Greeting,
    Entering,
    Present,
}

#[derive(Clone, Debug)]
enum Sight {
    Nothing,
    Lobby(Vec<Listing>),
    Game(Box<GameView>),
}

impl Client {
    /// Sets out for the game that a link names, or else for the lobby. A move that
    /// the server has yet to confirm takes the client to its game in place of the lobby.
    pub fn new(link: Link, mut memory: Memory, luck: Seed) -> Client {
        let unfinished = memory.unconfirmed.last().map(|it| it.game.clone());
        memory.game = link.game.or(unfinished);
        Client {
            orders: vec![Order::Dial(link.server.clone())],
            server: link.server,
            memory,
            line: Line::new(luck),
            step: Step::Unconnected,
            sight: Sight::Nothing,
            chat: Vec::new(),
            fault: None,
            awaited: Vec::new(),
            unanswered: Vec::new(),
        }
    }

    /// Gives up the orders that have gathered. They must be carried out in this order.
    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    /// Lets time pass.
    pub fn wait(&mut self, time: Duration) {
        match self.line.wait(time) {
            Some(Due::Dial) => self.orders.push(Order::Dial(self.server.clone())),
            Some(Due::Ping) => self.send(Request::Ping),
            Some(Due::GiveUp) => self.hang_up("the server does not answer".to_owned()),
            None => {}
        }
    }

    /// How soon [`wait`](Client::wait) will have something to do.
    pub fn wake_in(&self) -> Duration {
        self.line.left()
    }

    /// Asks for whatever this connection still lacks: a welcome, then the room, then
    /// a receipt for our move. The first connection and the hundredth go the same way.
    fn catch_up(&mut self) {
        let request = match self.step {
            Step::Unconnected => None,
            Step::Greeting => Some(self.greeting()),
            Step::Entering => Some(Request::Enter { room: self.room() }),
            Step::Present => self.unconfirmed().map(Unconfirmed::request),
        };
        if let Some(request) = request {
            self.line.expect_answer();
            self.send(request);
        }
    }

    fn greeting(&self) -> Request {
        Request::Hello {
            version: VERSION,
            name: self.memory.name.clone(),
            token: self.memory.token.clone(),
        }
    }

    fn room(&self) -> Room {
        self.memory.game.clone().map_or(Room::Lobby, Room::Game)
    }

    fn send(&mut self, request: Request) {
        self.orders.push(Order::Send(request));
    }

    fn keep(&mut self) {
        let (server, memory) = (self.server.clone(), self.memory.clone());
        self.orders.push(Order::Keep(server, memory));
    }

    fn hang_up(&mut self, cause: String) {
        self.orders.push(Order::HangUp);
        (self.step, self.fault) = (Step::Unconnected, Some(cause));
        self.unanswered = std::mem::take(&mut self.awaited);
        self.line.lost();
    }

    /// Goes to another room, now or as soon as there is a connection.
    pub fn enter(&mut self, room: Room) {
        if room == self.room() {
            return;
        }
        self.memory.game = match room {
            Room::Lobby => None,
            Room::Game(game) => Some(game),
        };
        self.keep();
        if matches!(self.step, Step::Entering | Step::Present) {
            self.step = Step::Entering;
            self.catch_up();
        } else {
            (self.sight, self.chat) = (Sight::Nothing, Vec::new());
        }
    }

    /// Takes another name, now or as soon as there is a connection.
    pub fn rename(&mut self, name: Name) {
        self.memory.name = name;
        self.keep();
        match self.step {
            Step::Unconnected => {}
            // A second greeting needs the token that the first has yet to bring.
            Step::Greeting => self.hang_up("your name has changed".to_owned()),
            Step::Entering | Step::Present => self.send(self.greeting()),
        }
    }

    /// Where this visit is to.
    pub fn server(&self) -> &ServerAddress {
        &self.server
    }

    /// What this player is called.
    pub fn name(&self) -> &Name {
        &self.memory.name
    }

    /// Whether the client is connected and in its room, so that what it shows is current.
    pub fn is_present(&self) -> bool {
        self.step == Step::Present
    }

    /// Why the last connection ended, until a new one has taken its place.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// The game in view, with the moves that the server has stored.
    pub fn game(&self) -> Option<&GameView> {
        match &self.sight {
            Sight::Game(view) => Some(view),
            _ => None,
        }
    }

    /// The lobby's games, if the lobby is in view.
    pub fn lobby(&self) -> Option<&[Listing]> {
        match &self.sight {
            Sight::Lobby(games) => Some(games),
            _ => None,
        }
    }

    /// What has lately been said in the room, oldest first.
    pub fn chat(&self) -> &[ChatLine] {
        &self.chat
    }
}
