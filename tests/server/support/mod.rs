//! A server with a database file and a clock that stands still, and clients to try it with.

#![allow(
    dead_code,
    reason = "the stage's tests and the server's each use a part"
)]

mod client;
mod events;
mod host;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use rookbook::online::protocol::Timestamp;

pub use client::*;
pub use events::*;
pub use host::*;

/// How long to wait for what must come. Only a test that fails waits so long.
pub const PATIENCE: Duration = Duration::from_secs(40);
pub const START: Timestamp = Timestamp(1_800_000_000_000);
pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);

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
