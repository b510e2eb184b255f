//! What a script can make happen at the far end of a rehearsal.

use std::str::FromStr;

use crate::online::protocol::{MoveText, Remark, WordError};
use crate::online::wish::first_word;

/// Something that the make-believe friend does, or that befalls the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    /// `friend plays e5`.
    Plays(MoveText),
    /// `friend says hello`.
    Says(Remark),
    /// `friend leaves`, or `friend returns`.
    IsThere(bool),
    /// `line cut`: the connection ends, and no call gets through.
    Cut,
    /// `line deaf`: the server still hears, but its answers are lost on the way.
    Deaf,
    /// `line mended`: the next call will get through.
    Mended,
}

impl FromStr for Cue {
    type Err = String;

    fn from_str(step: &str) -> Result<Cue, String> {
        let (subject, rest) = first_word(step);
        let (verb, words) = first_word(rest);
        let explain = |error: WordError| error.to_string();
        Ok(match (subject.as_str(), verb.as_str(), words) {
            ("friend", "plays", _) => Cue::Plays(words.parse().map_err(explain)?),
            ("friend", "says", _) => Cue::Says(words.parse().map_err(explain)?),
            ("friend", "leaves", "") => Cue::IsThere(false),
            ("friend", "returns", "") => Cue::IsThere(true),
            ("line", "cut", "") => Cue::Cut,
            ("line", "deaf", "") => Cue::Deaf,
            ("line", "mended", "") => Cue::Mended,
            _ => return Err(USAGE.to_owned()),
        })
    }
}

const USAGE: &str = "write friend plays MOVE, friend says TEXT, friend leaves, friend returns, \
                     line cut, line deaf or line mended";
