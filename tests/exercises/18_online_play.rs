use rookbook::online::client::{Client, Memory, News, Order};
use rookbook::online::protocol::{Event, Request};
use rookbook::search::Seed;
use serde_json::{Value, json};

use super::answer::*;

const GAME: &str = "0123456789abcdef0123";

fn hear(client: &mut Client, event: Value) {
    client.hear(serde_json::from_value::<Event>(event).unwrap().into());
}

/// A client at a game of chess in which someone else has White.
fn at_game(moves: &[&str], has_black: bool) -> Client {
    let link = format!("chess.example/play.html?game={GAME}");
    let memory = Memory::of("Robot".parse().unwrap());
    let mut client = Client::new(link.parse().unwrap(), memory, Seed(0));
    client.hear(News::Opened);
    hear(
        &mut client,
        json!({"type": "welcome", "token": "f".repeat(32)}),
    );
    let seat = |yours| json!({"name": "A", "yours": yours, "present": true, "abandoned": false});
    let moves = Vec::from_iter(moves.iter().map(|mv| json!({"move": mv, "at": 0})));
    let game = json!({
        "type": "game", "game": GAME, "variant": "chess", "link": link, "link_is_local": false,
        "listed": true, "open_table": false, "moves": moves,
        "status": {"white": seat(false), "black": has_black.then(|| seat(true)), "watchers": 0},
    });
    hear(&mut client, game);
    client.take_orders();
    client
}

fn sent(client: &mut Client) -> Vec<Request> {
    take_part(client);
    let request = |order| match order {
        Order::Send(request) => Some(request),
        _ => None,
    };
    Vec::from_iter(client.take_orders().into_iter().filter_map(request))
}

#[test]
fn it_takes_the_free_seat() {
    let sent = sent(&mut at_game(&[], false));
    assert_eq!(
        json!(sent),
        json!([{"type": "sit", "game": GAME, "side": "black"}])
    );
}

#[test]
fn it_waits_for_its_turn() {
    assert_eq!(sent(&mut at_game(&[], true)), []);
}

#[test]
fn it_finds_the_only_legal_move_and_sends_it_once() {
    let mut client = at_game(&["e2e4", "f7f6", "d1h5"], true);
    let only = json!([{"type": "move", "game": GAME, "ply": 3, "move": "g7g6"}]);
    assert_eq!(json!(sent(&mut client)), only);
    assert_eq!(sent(&mut client), []);
}
