//! Speaking for a server, and putting a client's orders into words.

use rookbook::online::client::{Client, Memory, News, Order};
use rookbook::online::protocol::{Event, GameView, Reason, Request};
use rookbook::search::Seed;
use serde_json::{Value, json};

/// The same game as the rehearsal's.
const GAME: &str = "0123456789abcdef0123";
pub const LINK: &str = "https://chess.example/play.html?game=0123456789abcdef0123";

fn event(json: Value) -> News {
    serde_json::from_value::<Event>(json).unwrap().into()
}

pub fn welcome() -> News {
    event(json!({"type": "welcome", "token": "f".repeat(32)}))
}

/// A game in which we have White. `resigned` after its moves ends it.
pub fn view(moves: &str) -> GameView {
    let seat =
        |name, yours| json!({"name": name, "yours": yours, "present": true, "abandoned": false});
    let played = moves.split_whitespace().filter(|&word| word != "resigned");
    let played: Vec<Value> = played.map(|mv| json!({"move": mv, "at": 0})).collect();
    let end = moves.ends_with("resigned");
    let end = end.then(|| json!({"winner": "white", "reason": "resignation"}));
    let status =
        json!({"white": seat("Ada", true), "black": seat("Bo", false), "watchers": 0, "end": end});
    let view = json!({
        "game": GAME, "variant": "chess", "link": LINK, "link_is_local": false,
        "listed": false, "open_table": false, "moves": played, "status": status,
    });
    serde_json::from_value(view).unwrap()
}

pub fn game(moves: &str) -> News {
    Event::Game(view(moves)).into()
}

pub fn moved(ply: usize, mv: &str) -> News {
    event(json!({"type": "moved", "game": GAME, "ply": ply, "move": mv, "at": 0}))
}

pub fn refused(reason: Reason) -> News {
    event(json!({"type": "refused", "reason": reason, "message": "No."}))
}

pub fn closed() -> News {
    News::Closed("the cat".to_owned())
}

pub fn new_client(luck: Seed) -> Client {
    let memory = Memory::of("Ada".parse().unwrap());
    Client::new(LINK.parse().unwrap(), memory, luck)
}

/// Opens a connection and welcomes the client, which then asks for its game.
pub fn greet(client: &mut Client) {
    client.hear(News::Opened);
    client.hear(welcome());
    client.take_orders();
}

/// A client that is connected, and in a game with these moves.
pub fn present(moves: &str) -> Client {
    let mut client = new_client(Seed(0));
    greet(&mut client);
    client.hear(game(moves));
    client
}

pub fn shown(client: &Client) -> String {
    Vec::from_iter(client.moves().map(|mv| mv.as_str())).join(" ")
}

pub fn orders(client: &mut Client) -> String {
    let describe = |order| match order {
        Order::Dial(_) => "dial".to_owned(),
        Order::HangUp => "hang up".to_owned(),
        Order::Keep(_, memory) => match &memory.unconfirmed[..] {
            [ours] => format!("keep {}", ours.mv.as_str()),
            _ => "keep".to_owned(),
        },
        Order::Send(Request::Hello { token: Some(_), .. }) => "hello with token".to_owned(),
        Order::Send(Request::Move { ply, mv, .. }) => format!("move {} at {}", mv.as_str(), ply.0),
        Order::Send(request) => json!(request)["type"].as_str().unwrap().to_owned(),
        other => format!("{other:?}"),
    };
    Vec::from_iter(client.take_orders().into_iter().map(describe)).join(", ")
}
