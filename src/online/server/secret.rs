//! Things that must not be guessed.

use sha2::{Digest, Sha256};

use crate::board::Color;
use crate::online::protocol::{GameId, Token};

/// The hash of a token. It can tell who owns a seat, but cannot be used to take one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Owner(pub [u8; 32]);

impl Owner {
    /// Whoever has this token.
    pub fn of(token: &Token) -> Owner {
        Owner(Sha256::digest(token.as_str()).into())
    }
}

pub fn new_token() -> Token {
    random_digits::<16>()
        .parse()
        .expect("16 bytes make 32 digits")
}

pub fn new_game_id() -> GameId {
    random_digits::<10>()
        .parse()
        .expect("10 bytes make 20 digits")
}

pub fn toss_a_coin() -> Color {
    let [byte] = random();
    Color::ALL[usize::from(byte % 2)]
}

fn random_digits<const BYTES: usize>() -> String {
    random::<BYTES>().map(|byte| format!("{byte:02x}")).concat()
}

fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    bytes
}
