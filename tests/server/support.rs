//! A server with a database file and a clock that stands still, and clients to try it with.

#![allow(
    dead_code,
    reason = "the stage's tests and the server's each use a part"
)]

use std::fs;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rookbook::online::protocol::{
    Event, GameId, GameView, Listing, Reason, Refusal, Status, Timestamp, Token,
};
use rookbook::online::server::{Clock, Config, Server};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};

/// How long to wait for what must come. Only a test that fails waits so long.
pub const PATIENCE: Duration = Duration::from_secs(40);
pub const START: Timestamp = Timestamp(1_800_000_000_000);
pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);

pub struct Host {
    server: Option<Server>,
    pub config: Config,
    pub folder: TempDir,
}

impl Host {
    pub fn new() -> Host {
        Host::with(|_| {})
    }

    pub fn with(adjust: impl FnOnce(&mut Config)) -> Host {
        let folder = tempfile::tempdir().unwrap();
        let mut config = Config::default();
        config.db = Some(folder.path().join("games.db"));
        config.clock = Clock::stopped_at(START);
        config.limits.messages = 1_000_000;
        adjust(&mut config);
        let server = Some(Server::start(config.clone()).unwrap());
        Host {
            server,
            config,
            folder,
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.server.as_ref().unwrap().address()
    }

    pub fn db(&self) -> PathBuf {
        self.config.db.clone().unwrap()
    }

    pub fn stop(&mut self) {
        self.server.take().unwrap().stop().unwrap();
    }

    /// Stops the server, and after `downtime` on its clock starts another on the same file.
    pub fn restart(&mut self, downtime: Duration) {
        self.stop();
        self.pass(downtime);
        self.server = Some(Server::start(self.config.clone()).unwrap());
    }

    pub fn pass(&self, time: Duration) {
        self.config.clock.advance(time);
    }

    pub fn guest(&self, name: &str) -> Client {
        Client::connect(self.address()).greet(name, None)
    }

    /// Another connection with the same name and token.
    pub fn again(&self, client: &Client) -> Client {
        client.again(self.address())
    }

    pub fn watcher(&self, game: &GameId) -> Client {
        let mut watcher = self.guest("Wanda");
        watcher.enter(game);
        watcher
    }

    /// White and Black, seated at a listed game of chess, with nothing left to hear.
    pub fn pair(&self) -> (Client, Client) {
        pair(self.address(), "chess", true)
    }

    /// The database, opened as another program would.
    pub fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.db()).unwrap()
    }

    /// Every byte of the database and of the files beside it, as text.
    pub fn disk(&self) -> String {
        let files = ["games.db", "games.db-wal"].map(|name| self.folder.path().join(name));
        let bytes = files.map(|file| fs::read(file).unwrap_or_default());
        String::from_utf8_lossy(&bytes.concat()).into_owned()
    }
}

pub fn pair(address: SocketAddr, variant: &str, listed: bool) -> (Client, Client) {
    let [mut white, mut black] =
        ["Alice", "Bob"].map(|it| Client::connect(address).greet(it, None));
    let game = white.create(variant, listed).game;
    black.enter(&game);
    status(black.sit("black"));
    white.news();
    (white, black)
}

/// Plays the moves from the start, each side in turn.
pub fn play(white: &mut Client, black: &mut Client, moves: &str) {
    for (ply, mv) in moves.split_whitespace().enumerate() {
        let events = if ply % 2 == 0 {
            white.mv(ply, mv)
        } else {
            black.mv(ply, mv)
        };
        assert_eq!(
            moved(&events).last().map(|it| it.0),
            Some(ply),
            "{mv}: {events:?}"
        );
    }
    white.news();
    black.news();
}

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
        let Some(Event::Welcome { token }) = events.first() else {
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
        let lists = self
            .enter_lobby()
            .into_iter()
            .filter_map(|event| match event {
                Event::Lobby { games } => Some(games),
                _ => None,
            });
        lists.last().unwrap()
    }

    pub fn past(&mut self, after: Option<&GameId>) -> (Vec<Listing>, bool) {
        let events = self.ask(json!({"type": "past", "after": after}));
        let page = events.into_iter().find_map(|event| match event {
            Event::Past { games, more } => Some((games, more)),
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

/// The one refusal among these events.
#[track_caller]
pub fn refusal(events: Vec<Event>) -> Refusal {
    let mut refusals = events.iter().filter(|it| matches!(it, Event::Refused(_)));
    match (refusals.next(), refusals.next()) {
        (Some(Event::Refused(refusal)), None) => refusal.clone(),
        _ => panic!("wanted one refusal: {events:?}"),
    }
}

#[track_caller]
pub fn refused(events: Vec<Event>, reason: Reason) {
    let refusal = refusal(events);
    assert_eq!(refusal.reason, reason, "{refusal}");
}

/// The last status among events that have no refusal.
#[track_caller]
pub fn status(events: Vec<Event>) -> Status {
    let is_refused = events.iter().any(|it| matches!(it, Event::Refused(_)));
    match events.iter().rfind(|it| matches!(it, Event::Status { .. })) {
        Some(Event::Status { status, .. }) if !is_refused => status.clone(),
        _ => panic!("wanted a status: {events:?}"),
    }
}

pub fn moved(events: &[Event]) -> Vec<(usize, &str)> {
    let moves = events.iter().filter_map(|event| match event {
        Event::Moved { ply, played, .. } => Some((ply.0, played.mv.as_str())),
        _ => None,
    });
    moves.collect()
}

pub fn moves(view: &GameView) -> String {
    let moves: Vec<_> = view.moves.iter().map(|played| played.mv.as_str()).collect();
    moves.join(" ")
}

pub fn chat(events: Vec<Event>) -> Vec<String> {
    let lines = events.into_iter().flat_map(|event| match event {
        Event::Chat { lines } => lines,
        _ => Vec::new(),
    });
    lines.map(|line| line.text.as_str().to_owned()).collect()
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn stream(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// The status and the body of an HTTP `GET`.
pub fn get(address: SocketAddr, path: &str) -> (u16, String) {
    let (mut stream, mut answer) = (stream(address), String::new());
    let request = format!("GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), body.to_owned())
}
