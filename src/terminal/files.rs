//! What a conversation adds when its stage has
//! [`TypedFiles`](crate::stage::layers::TypedFiles).

use super::{Conversation, Reply};
use crate::files::Request;

const HELP: &str = "\
save [FILE]          save the game: as PGN if FILE ends in .pgn, or else as JSON
load FILE            open PGN or a save; game 2 turns to its second game
";

impl Conversation {
    /// As [`respond`](Conversation::respond), but it warns once before `quit` or
    /// `fen` drops a game that is not saved.
    pub fn hear(&mut self, line: &str) -> Option<Reply> {
        let lower = line.to_ascii_lowercase();
        let words: Vec<&str> = lower.split_whitespace().collect();
        let fact = |this: &Self, key| this.scene().fact(key).map(str::to_owned);
        if matches!(words[..], ["quit" | "exit"] | ["fen", _, ..])
            && fact(self, "unsaved").is_some()
        {
            self.prepare([Request::Quit.into()]);
            return Some(Reply {
                result: String::new(),
                message: fact(self, "message"),
            });
        }
        let mut reply = self.respond(line)?;
        match words[..] {
            ["help" | "?"] if fact(self, "file").is_some() => reply.result += HELP,
            ["load" | "game", ..] => reply.message = reply.message.or(fact(self, "game")),
            _ => {}
        }
        Some(reply)
    }
}
