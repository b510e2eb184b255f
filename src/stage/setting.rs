//! What can be chosen about the computer opponent.

use super::Pace;
use crate::board::Color;
use crate::search::{Level, Seed};

/// One choice about the [`Opponent`](super::layers::Opponent).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The side that it plays, if any: `computer black`, `computer off`.
    Side(Option<Color>),
    /// How well it plays: `level 3`.
    Level(Level),
    /// Where its luck comes from: `seed 7`.
    Seed(Seed),
    /// When it does its thinking. This is for a front end to say, so it has no word.
    Pace(Pace),
}

impl Setting {
    /// Whether a line is meant as a setting, even if it cannot be read as one.
    pub(crate) fn is_meant_by(line: &str) -> bool {
        let word = line.split_whitespace().next().unwrap_or_default();
        ["computer", "level", "seed"].contains(&word.to_ascii_lowercase().as_str())
    }

    /// The same words serve in a script, in the window and in the terminal.
    pub(crate) fn from_words(line: &str) -> Result<Setting, String> {
        let line = line.to_ascii_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["computer", "white"] => Ok(Setting::Side(Some(Color::White))),
            ["computer", "black"] => Ok(Setting::Side(Some(Color::Black))),
            ["computer", "off"] => Ok(Setting::Side(None)),
            ["level", level] => level
                .parse()
                .map(Setting::Level)
                .map_err(|error| error.to_string()),
            ["level", ..] => Err("write level and a number from 1 to 5".to_owned()),
            ["seed", ..] => match words[1..].join(" ").parse() {
                Ok(number) => Ok(Setting::Seed(Seed(number))),
                Err(_) => Err("write seed and a whole number".to_owned()),
            },
            _ => Err("write computer white, computer black or computer off".to_owned()),
        }
    }
}
