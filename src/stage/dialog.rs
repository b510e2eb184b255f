//! What is said about files: to the stage, and by it.

use serde::{Deserialize, Serialize};

use super::Input;
use crate::files::{Answer, Request};

/// Something to do with files, for [`Files`](super::layers::Files).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Filing {
    /// Put this to the desk.
    Request(Request),
    /// Turn to the next game of the file.
    Next,
    /// Turn to the game before.
    Previous,
    /// List the file's games.
    Games,
    /// Scroll that list, to show this many rows fewer at the top.
    Scroll(usize),
    /// The file of this name is being read, and [`Request::Opened`] will follow.
    Reading(String),
    /// It could not be read, for this reason.
    Unread(String),
    /// Tell the player this, until they have read it.
    Report(String),
}

impl From<Request> for Input {
    fn from(request: Request) -> Input {
        Input::File(Filing::Request(request))
    }
}

impl Filing {
    /// Reads the words of a script's `file` step.
    pub(super) fn from_words(words: &str) -> Result<Filing, String> {
        let (verb, rest) = words.split_once(' ').unwrap_or((words, ""));
        let number = rest.trim().parse::<usize>().ok().filter(|&n| n > 0);
        Ok(Filing::Request(match (verb, rest.trim(), number) {
            ("games", "", _) => return Ok(Filing::Games),
            ("next", "", _) => return Ok(Filing::Next),
            ("previous", "", _) => return Ok(Filing::Previous),
            ("game", _, Some(number)) => Request::Game(number - 1),
            ("new", game, _) => Request::NewOf(game.parse().map_err(|error| format!("{error}"))?),
            ("quit", "", _) => Request::Quit,
            ("save", "", _) => Request::Save,
            ("save", path, _) => Request::SaveAs(path.into()),
            ("open", path, _) if !path.is_empty() => Request::Open(path.into()),
            ("paste", text, _) => Request::Paste(text.to_owned()),
            ("answer", word, _) => Request::Answer(Answer::from_word(word).ok_or(USAGE)?),
            _ => return Err(USAGE.to_owned()),
        }))
    }
}

const USAGE: &str = "after file, write open PATH, save, save PATH, paste TEXT, games, game N, \
                     next, previous, new GAME, quit, or answer and save, discard, replace, rename or cancel";

/// Something in front of the whole window, which has the player's attention.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Dialog {
    /// A question or a report.
    Card(Card),
    /// Games to pick from.
    Games(GamePage),
}

/// Some words, and buttons under them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Card {
    /// The gist.
    pub title: String,
    /// The rest.
    pub detail: String,
    /// Each button's label, and the answer that it gives.
    pub buttons: Vec<(String, Answer)>,
    /// The button that Enter would press.
    pub focus: usize,
}

/// The part of a list of games that is in sight. The scene is drawn afresh after
/// every input, so it must not grow with the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GamePage {
    /// What has been typed, to narrow the list.
    pub search: String,
    /// How many games fit it.
    pub found: usize,
    /// How many of those are out of sight above.
    pub top: usize,
    /// As many of them as a page holds.
    pub rows: Vec<GameRow>,
    /// Which of the games that fit Enter would pick.
    pub cursor: usize,
}

impl GamePage {
    /// How many games are in sight at once.
    pub(crate) const ROWS: usize = 10;
}

/// One game in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameRow {
    /// Its place in the file, from 0.
    pub index: usize,
    /// Who played it.
    pub players: String,
    /// Its event, round and date.
    pub occasion: String,
    /// Its score, if it has one.
    pub result: String,
    /// Why it cannot be read, if it cannot.
    pub fault: Option<String>,
}
