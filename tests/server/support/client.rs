//! A client on a blocking socket. It writes its JSON by hand, so that the wire format is tested.

use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use rookbook::online::protocol::{Event, GameId, GameView, Listing, Status, Token};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};

use super::{PATIENCE, stream};

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    pub name: String,
    pub token: Option<Token>,
    pub game: Option<GameId>,
    /// Every message that it has been sent.
    pub heard: String,
}

impl Client {
    pub fn connect(address: SocketAddr) -> Client {
        Client::connect_with(address, &[]).unwrap()
    }

    /// The error is the HTTP status.
    pub fn connect_with(
        address: SocketAddr,
        headers: &[(&'static str, &str)],
    ) -> Result<Client, u16> {
        let mut request = format!("ws://{address}/ws").into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        match tungstenite::client(request, stream(address)) {
            Ok((socket, _)) => Ok(Client {
                socket,
                name: String::new(),
                token: None,
                game: None,
                heard: String::new(),
            }),
            Err(HandshakeError::Failure(tungstenite::Error::Http(it))) => Err(it.status().into()),
            Err(error) => panic!("cannot connect: {error}"),
        }
    }

    pub fn greet(mut self, name: &str, token: Option<&Token>) -> Client {
        let events = self.ask(json!({"type": "hello", "version": 1, "name": name, "token": token}));
        let Some(Event::Welcome { token, .. }) = events.first() else {
            panic!("no welcome: {events:?}");
        };
        (self.name, self.token) = (name.to_owned(), Some(token.clone()));
        self
    }

    pub fn again(&self, address: SocketAddr) -> Client {
        Client::connect(address).greet(&self.name, self.token.as_ref())
    }

    pub fn id(&self) -> GameId {
        self.game.clone().unwrap()
    }

    pub fn send(&mut self, request: impl ToString) {
        self.socket
            .send(Message::text(request.to_string()))
            .unwrap();
    }

    /// The next event, or none if the connection has ended.
    pub fn next(&mut self) -> Option<Event> {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    self.heard += &format!("{text}\n");
                    return Some(serde_json::from_str(&text).unwrap());
                }
                Err(_) if Instant::now() < deadline => return None,
                _ => {}
            }
        }
        panic!("nothing came, after {}", self.heard);
    }

    /// All that has happened since it last listened: what comes before a pong.
    pub fn news(&mut self) -> Vec<Event> {
        self.send(json!({"type": "ping"}));
        let next = || Some(self.next().expect("the server hung up"));
        std::iter::from_fn(next)
            .take_while(|event| *event != Event::Pong)
            .collect()
    }

    /// All that it is sent until the connection ends.
    pub fn last_words(&mut self) -> Vec<Event> {
        std::iter::from_fn(|| self.next()).collect()
    }

    pub fn ask(&mut self, request: impl ToString) -> Vec<Event> {
        self.send(request);
        self.news()
    }

    /// A request that names its game and nothing else, such as `resign`.
    pub fn act(&mut self, kind: &str) -> Vec<Event> {
        self.ask(json!({"type": kind, "game": self.game}))
    }

    pub fn sit(&mut self, side: &str) -> Vec<Event> {
        self.ask(json!({"type": "sit", "game": self.game, "side": side}))
    }

    pub fn move_request(&self, ply: usize, mv: &str) -> Value {
        json!({"type": "move", "game": self.game, "ply": ply, "move": mv})
    }

    pub fn mv(&mut self, ply: usize, mv: &str) -> Vec<Event> {
        self.ask(self.move_request(ply, mv))
    }

    pub fn say(&mut self, text: &str) -> Vec<Event> {
        self.ask(json!({"type": "say", "text": text}))
    }

    pub fn try_create(&mut self, variant: &str, listed: bool) -> Vec<Event> {
        self.ask(json!({"type": "create", "variant": variant, "side": "white", "listed": listed}))
    }

    pub fn create(&mut self, variant: &str, listed: bool) -> GameView {
        let events = self.try_create(variant, listed);
        self.arrive(events)
    }

    pub fn try_enter(&mut self, game: &GameId) -> Vec<Event> {
        self.ask(json!({"type": "enter", "room": {"game": game}}))
    }

    pub fn enter(&mut self, game: &GameId) -> GameView {
        let events = self.try_enter(game);
        self.arrive(events)
    }

    fn arrive(&mut self, events: Vec<Event>) -> GameView {
        for event in &events {
            if let Event::Game(view) = event {
                self.game = Some(view.game.clone());
                return view.clone();
            }
        }
        panic!("no game: {events:?}");
    }

    pub fn enter_lobby(&mut self) -> Vec<Event> {
        self.ask(json!({"type": "enter", "room": "lobby"}))
    }

    pub fn lobby(&mut self) -> Vec<Listing> {
        let mut lists = self
            .enter_lobby()
            .into_iter()
            .filter_map(|event| match event {
                Event::Lobby { games, .. } => Some(games),
                _ => None,
            });
        lists.next_back().unwrap()
    }

    pub fn past(&mut self, after: Option<&GameId>) -> (Vec<Listing>, bool) {
        let events = self.ask(json!({"type": "past", "after": after}));
        let page = events.into_iter().find_map(|event| match event {
            Event::Past { games, more, .. } => Some((games, more)),
            _ => None,
        });
        page.unwrap()
    }

    /// Waits for news that comes by itself.
    pub fn until(&mut self, wanted: impl Fn(&Event) -> bool) {
        while !wanted(&self.next().expect("the server hung up")) {}
    }

    pub fn until_status(&mut self, wanted: impl Fn(&Status) -> bool) {
        self.until(|event| matches!(event, Event::Status { status, .. } if wanted(status)));
    }
}
