//! Games that live on a server: two clients play through one, and all that they say is printed.
//!
//! There is no board to drag pieces on yet. Change the `CONVERSATION`, and see
//! what the server makes of it: move twice running, say, or let Bob sit in Alice's seat.

use std::io::{self, Write};
use std::net::TcpStream;
use std::process::ExitCode;

use clap::Parser;
use rookbook::online::protocol::{Event, Timestamp};
use rookbook::online::server::{Clock, Config, Server};
use rookbook::run::{Failure, exit_code};
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

/// Who sends what. `GAME` stands for the id that the server gives the game.
const CONVERSATION: &str = r#"
    Alice {"type":"hello","version":1,"name":"Alice"}
    Alice {"type":"create","variant":"chess","side":"white","listed":false}
    Bob   {"type":"hello","version":1,"name":"Bob"}
    Bob   {"type":"enter","room":{"game":"GAME"}}
    Bob   {"type":"move","game":"GAME","ply":0,"move":"e2e4"}
    Bob   {"type":"sit","game":"GAME","side":"black"}
    Alice {"type":"move","game":"GAME","ply":0,"move":"f2f3"}
    Alice {"type":"move","game":"GAME","ply":0,"move":"f2f3"}
    Alice {"type":"move","game":"GAME","ply":1,"move":"e7e6"}
    Bob   {"type":"move","game":"GAME","ply":1,"move":"e7e4"}
    Bob   {"type":"move","game":"GAME","ply":1,"move":"e7e5"}
    Alice {"type":"move","game":"GAME","ply":2,"move":"g2g4"}
    Bob   {"type":"say","text":"Are you sure?"}
    Bob   {"type":"move","game":"GAME","ply":3,"move":"d8h4"}
    Alice {"type":"pgn","game":"GAME"}
"#;

/// Starts a server, plays a game through it, and gives all that was said.
pub fn exchange() -> Result<String, Failure> {
    let mut config = Config::default();
    config.public_url = Some("https://chess.example.org".parse()?);
    config.clock = Clock::stopped_at(Timestamp(1_800_000_000_000));
    let server = Server::start(config)?;

    let mut talk = Talk::default();
    for line in CONVERSATION.trim().lines() {
        let (name, request) = line.trim().split_once(' ').unwrap_or((line, ""));
        let who = talk.client(name, &server)?;
        talk.say(who, request.trim())?;
    }
    talk.clients.clear();
    server.stop()?;
    Ok(talk.transcript.trim_start().to_owned())
}

/// Some clients, and a record of what they send and hear.
#[derive(Default)]
struct Talk {
    clients: Vec<(&'static str, WebSocket<MaybeTlsStream<TcpStream>>)>,
    /// The game's id and the tokens differ on every run, so the record has a word for each.
    aliases: Vec<(String, String)>,
    transcript: String,
}

/// One of a [`Talk`]'s clients.
#[derive(Clone, Copy)]
struct Who(usize);

impl Talk {
    /// The client with this name, which connects if it is new.
    fn client(&mut self, name: &'static str, server: &Server) -> Result<Who, Failure> {
        if let Some(known) = self.clients.iter().position(|(it, _)| *it == name) {
            return Ok(Who(known));
        }
        let (socket, _) = tungstenite::connect(server.socket_url())?;
        self.clients.push((name, socket));
        Ok(Who(self.clients.len() - 1))
    }

    /// Sends one request, and records all that comes of it, for the sender and for the others.
    fn say(&mut self, who: Who, request: &str) -> Result<(), Failure> {
        let (name, socket) = &mut self.clients[who.0];
        self.transcript += &format!("\n> {name} {request}\n");
        let reveal = |text: String, (alias, real): &(String, String)| text.replace(alias, real);
        socket.send(Message::text(
            self.aliases.iter().fold(request.into(), reveal),
        ))?;
        let others = (0..self.clients.len()).filter(|&other| other != who.0);
        for listener in [who.0].into_iter().chain(others) {
            // Answers keep their order, so whatever was on its way comes before the pong.
            self.clients[listener]
                .1
                .send(Message::text(r#"{"type":"ping"}"#))?;
            while self.wait(Who(listener))? != Event::Pong {}
        }
        Ok(())
    }

    /// Waits for a client's next event, and records it.
    fn wait(&mut self, who: Who) -> Result<Event, Failure> {
        let (name, socket) = &mut self.clients[who.0];
        let text = loop {
            if let Message::Text(text) = socket.read()? {
                break text;
            }
        };
        let event = serde_json::from_str(&text)?;
        match &event {
            Event::Pong => return Ok(event),
            Event::Welcome { token, .. } => {
                let alias = format!("TOKEN_OF_{}", name.to_uppercase());
                self.aliases.push((alias, token.as_str().into()));
            }
            Event::Game(view) => self.aliases.push(("GAME".into(), view.game.to_string())),
            _ => {}
        }
        let hide = |text: String, (alias, real): &(String, String)| text.replace(real, alias);
        let shown = self.aliases.iter().fold(text.to_string(), hide);
        self.transcript += &format!("to {name}: {shown}\n");
        Ok(event)
    }
}

/// Plays a game through a server of its own, and prints what the clients send and hear.
#[derive(Parser)]
struct Flags {
    /// Changes nothing: this stage has no window, and always prints
    #[arg(long = "print")]
    _print: bool,
}

fn main() -> ExitCode {
    Flags::parse();
    exit_code(exchange().and_then(|text| Ok(io::stdout().write_all(text.as_bytes())?)))
}
