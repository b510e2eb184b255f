//! The players.

use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use rookbook::board::{Ending, Game, Rules, Turns};
use rookbook::chess::FastPosition;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::PLIES;

/// One listed game, with a socket for each player.
pub struct Match {
    id: Value,
    players: [Client; 2],
    moves: Vec<String>,
    /// For each move, from when it was due until the opponent had it.
    pub delays: Vec<Duration>,
}

impl Match {
    pub async fn seat(url: &str, seed: u32) -> Match {
        let (mut white, mut black) = (Client::connect(url).await, Client::connect(url).await);
        white
            .send(json!({"type": "create", "variant": "chess", "side": "white", "listed": true}))
            .await;
        let id = white.next("game").await["game"].take();
        black
            .send(json!({"type": "enter", "room": {"game": id}}))
            .await;
        black
            .send(json!({"type": "sit", "game": id, "side": "black"}))
            .await;
        black.next("status").await;
        Match {
            id,
            players: [white, black],
            moves: random_game(seed),
            delays: Vec::new(),
        }
    }

    /// Times each move from when it was due, so that a stall counts against all that it delays.
    pub async fn play(mut self, mut due: Instant) -> Match {
        for (ply, mv) in self.moves.iter().enumerate() {
            tokio::time::sleep_until(due.into()).await;
            let [mover, opponent] = &mut self.players;
            mover
                .send(json!({"type": "move", "game": self.id, "ply": ply, "move": mv}))
                .await;
            let news = opponent.next("moved").await;
            self.delays.push(due.elapsed());
            assert!(news["ply"] == ply && news["move"] == *mv, "{news}");
            assert_eq!(mover.next("moved").await, news);
            self.players.swap(0, 1);
            due += Duration::from_secs(1);
        }
        self
    }

    /// How many of this game's moves a server does not have.
    pub async fn missing_from(&self, url: &str) -> usize {
        let mut client = Client::connect(url).await;
        client
            .send(json!({"type": "enter", "room": {"game": self.id}}))
            .await;
        let view = client.next("game").await;
        let is_missing = |&ply: &usize| view["moves"][ply]["move"] != self.moves[ply];
        (0..PLIES).filter(is_missing).count()
    }
}

/// Legal moves that do not end the game.
fn random_game(seed: u32) -> Vec<String> {
    let mut state = u64::from(seed);
    let mut game = Game::new(FastPosition::start());
    while game.past().len() < PLIES {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        let legal = game.legal_moves();
        game.play(legal[(state >> 33) as usize % legal.len()]);
        if game.outcome().is_some() {
            game = Game::new(FastPosition::start());
        }
    }
    game.past().iter().map(|(_, mv)| mv.to_string()).collect()
}

struct Client(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Client {
    async fn connect(url: &str) -> Client {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let connected = connect_async_with_config(url, Some(config), true).await;
        let mut client = Client(connected.expect("the server takes a connection").0);
        client
            .send(json!({"type": "hello", "version": 1, "name": "Player"}))
            .await;
        client
    }

    async fn send(&mut self, request: Value) {
        let sent = self.0.send(Message::text(request.to_string())).await;
        sent.expect("the connection holds");
    }

    /// The next event of this type.
    async fn next(&mut self, kind: &str) -> Value {
        loop {
            let message = self.0.next().await.and_then(Result::ok);
            if let Message::Text(text) = message.expect("the connection holds") {
                let event: Value = serde_json::from_str(&text).expect("an event is JSON");
                assert!(event["type"] != "refused", "{event}");
                if event["type"] == kind {
                    return event;
                }
            }
        }
    }
}
