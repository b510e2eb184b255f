//! A go-between on loopback, which can lose what passes through it, or speak TLS.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use rustls::{ServerConfig, ServerConnection, StreamOwned};

/// What becomes of the bytes.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Faithful,
    LosesRequests,
    LosesAnswers,
    /// Connections end, and so does each new one.
    Cut,
}

struct State {
    mood: Mood,
    server: SocketAddr,
    /// How many connections are being carried.
    open: usize,
}

/// Its threads end with the tests.
pub struct Relay {
    pub port: u16,
    state: Arc<Mutex<State>>,
}

impl Relay {
    pub fn to(server: SocketAddr, tls: Option<Arc<ServerConfig>>) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (mood, open) = (Mood::Faithful, 0);
        let state = Arc::new(Mutex::new(State { mood, server, open }));
        let (port, shared) = (listener.local_addr().unwrap().port(), state.clone());
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let (state, tls) = (shared.clone(), tls.clone());
                thread::spawn(move || attend(client, tls, &state));
            }
        });
        Relay { port, state }
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// A cut is complete when this returns.
    pub fn set(&self, mood: Mood) {
        self.state.lock().unwrap().mood = mood;
        while mood == Mood::Cut && self.state.lock().unwrap().open > 0 {
            thread::yield_now();
        }
    }

    /// Sends new connections to a server that has come back on another port. Another
    /// test might have taken its old one.
    pub fn point_at(&self, server: SocketAddr) {
        self.state.lock().unwrap().server = server;
    }
}

fn attend(mut client: TcpStream, tls: Option<Arc<ServerConfig>>, state: &Mutex<State>) {
    let address = {
        let mut state = state.lock().unwrap();
        state.open += 1;
        (state.mood != Mood::Cut).then_some(state.server)
    };
    if let Some(mut server) = address.and_then(|it| TcpStream::connect(it).ok()) {
        for stream in [&client, &server] {
            let _ = stream.set_read_timeout(Some(Duration::from_millis(2)));
        }
        match tls.map(|config| ServerConnection::new(config).unwrap()) {
            Some(tls) => carry(&mut StreamOwned::new(tls, client), &mut server, state),
            None => carry(&mut client, &mut server, state),
        };
    }
    state.lock().unwrap().open -= 1;
}

fn carry(
    client: &mut (impl Read + Write),
    server: &mut TcpStream,
    state: &Mutex<State>,
) -> Option<()> {
    let mood = || Some(state.lock().unwrap().mood).filter(|&mood| mood != Mood::Cut);
    loop {
        let request = take(client)?;
        if mood()? != Mood::LosesRequests {
            server.write_all(&request).ok()?;
        }
        let answer = take(server)?;
        if mood()? != Mood::LosesAnswers && !answer.is_empty() {
            client.write_all(&answer).ok()?;
        }
    }
}

/// What has arrived, which may be nothing, unless the stream has ended.
fn take(stream: &mut impl Read) -> Option<Vec<u8>> {
    let mut bytes = [0; 4096];
    match stream.read(&mut bytes) {
        Ok(0) => None,
        Ok(count) => Some(bytes[..count].to_vec()),
        Err(error) => {
            matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut).then(Vec::new)
        }
    }
}
