//! Scripts: what a player does, written down as `press g1; hover f3; release`.

use std::str::FromStr;
use std::time::Duration;

use super::solid::{read_camera_key, read_orbit, read_zoom};
use super::{Command, Filing, Input, Key, Setting};
use crate::board::{Piece, Place};
use crate::notation::Seek;

/// The script that stages 00 to 10 all play, so that their snapshots can be compared.
pub const TOUR: &str = include_str!("tour.txt");

/// Steps, each with the text that it was read from.
///
/// Semicolons or line ends come between steps, and a line that starts with `#`
/// is a comment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script(Vec<(String, ScriptStep)>);

impl Script {
    /// The steps in order, each with its text.
    pub fn steps(&self) -> impl Iterator<Item = (&str, &ScriptStep)> {
        self.0.iter().map(|(text, step)| (text.as_str(), step))
    }
}

/// One thing that a player does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ScriptStep {
    /// `press g1`: points there and holds the button down.
    Press(Place),
    /// `hover f3`, or `hover off`: moves the pointer.
    Hover(Option<Place>),
    /// `release`: lets the button go.
    Release,
    /// `drag g1 f3`: presses, hovers and releases.
    Drag(Place, Option<Place>),
    /// `click g1`: presses and releases.
    Click(Place),
    /// `key NAME`, `type TEXT`, `wait MS` or `button WORD`: no pointer is involved.
    Send(Vec<Input>),
    /// `fen FEN`: starts afresh from this position.
    Fen(String),
    /// `online …`, `friend …` or `line …`: left for a layer to [read](super::Layer::read_aside).
    Aside(String),
}

/// A step that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot read the step {step:?}: {cause}")]
pub struct ScriptError {
    step: String,
    cause: String,
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Script, ScriptError> {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let steps = lines
            .filter(|line| !line.starts_with('#'))
            .flat_map(|line| line.split(';'));
        let read = |text: &str| match read_step(text) {
            Ok(step) => Ok((text.to_owned(), step)),
            Err(cause) => Err(ScriptError {
                step: text.to_owned(),
                cause,
            }),
        };
        let steps = steps.map(str::trim).filter(|step| !step.is_empty());
        steps.map(read).collect::<Result<_, _>>().map(Script)
    }
}

fn read_step(text: &str) -> Result<ScriptStep, String> {
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let rest = rest.trim();
    let words: Vec<&str> = rest.split_whitespace().collect();
    let typed = |symbol: char| Input::Key(Key::Char(symbol));
    Ok(match (verb.to_ascii_lowercase().as_str(), &words[..]) {
        ("press", [at]) => ScriptStep::Press(read_place(at)?),
        ("hover", [at]) => ScriptStep::Hover(read_place_or_off(at)?),
        ("release", []) => ScriptStep::Release,
        ("drag", [from, to]) => ScriptStep::Drag(read_place(from)?, read_place_or_off(to)?),
        ("click", [at]) => ScriptStep::Click(read_place(at)?),
        ("key", [name]) => ScriptStep::Send(read_key(name)?.into_iter().collect()),
        ("type", [_, ..]) => ScriptStep::Send(rest.chars().map(typed).collect()),
        ("wait", [time]) => ScriptStep::Send(vec![Input::Elapsed(read_time(time)?)]),
        ("button", [word]) => ScriptStep::Send(vec![Input::Command(read_command(word)?)]),
        ("file", _) => ScriptStep::Send(vec![Input::File(Filing::from_words(rest)?)]),
        ("browse", [way]) => ScriptStep::Send(vec![Input::Browse(Seek::from_word(way)?)]),
        ("wheel", ["up"]) => ScriptStep::Send(vec![Input::Wheel(Seek::Back)]),
        ("wheel", ["down"]) => ScriptStep::Send(vec![Input::Wheel(Seek::Forward)]),
        ("orbit", [right, up]) => ScriptStep::Send(vec![read_orbit(right, up)?]),
        ("zoom", [factor]) => ScriptStep::Send(vec![read_zoom(factor)?]),
        _ if Setting::is_meant_by(verb) => {
            ScriptStep::Send(vec![Input::Computer(Setting::from_words(text)?)])
        }
        ("online" | "friend" | "line", _) => ScriptStep::Aside(text.to_owned()),
        ("fen", [_, ..]) => ScriptStep::Fen(rest.to_owned()),
        _ => return Err(USAGE.to_owned()),
    })
}

const USAGE: &str = "write press SQ, hover SQ, hover off, release, drag SQ SQ, click SQ, \
                     key NAME, type TEXT, wait MS, button WORD, browse WHERE, wheel up, \
                     wheel down, file WHAT, orbit DEGREES DEGREES, zoom FACTOR, \
                     computer SIDE, level N, seed N, online WISH, friend WHAT, line WHAT \
                     or fen FEN";

/// A square, or a piece in hand as its letter and `@`.
fn read_place(word: &str) -> Result<Place, String> {
    let letter = word
        .strip_suffix('@')
        .and_then(|letter| letter.parse().ok());
    match letter.and_then(Piece::from_letter) {
        Some(piece) => Ok(Place::Hand(piece)),
        None => word
            .parse()
            .map(Place::Square)
            .map_err(|error| error.to_string()),
    }
}

fn read_place_or_off(word: &str) -> Result<Option<Place>, String> {
    if word.eq_ignore_ascii_case("off") {
        return Ok(None);
    }
    read_place(word).map(Some)
}

/// The input that the window would make of a key. A shortcut with no job makes none.
fn read_key(name: &str) -> Result<Option<Input>, String> {
    let lower = name.to_ascii_lowercase();
    if let Some(input) = read_camera_key(&lower) {
        return Ok(Some(input));
    }
    let shortcut = lower.strip_prefix("ctrl+").or(lower.strip_prefix("cmd+"));
    match (
        shortcut.and_then(|letter| letter.parse().ok()),
        Key::from_name(name),
    ) {
        (Some(letter), _) => Ok(Command::from_shortcut(letter).map(Input::Command)),
        (_, Some(key)) => Ok(Some(Input::Key(key))),
        _ if lower == "escape" || lower == "esc" => Ok(Some(Input::Cancel)),
        _ => Err(format!(
            "{name:?} is not a key such as Escape, Enter, Tab, Left or Ctrl+f"
        )),
    }
}

fn read_time(word: &str) -> Result<Duration, String> {
    let time = word.parse().map(Duration::from_millis);
    time.map_err(|_| format!("{word:?} is not a whole number of milliseconds"))
}

fn read_command(word: &str) -> Result<Command, String> {
    let command = Command::from_word(word);
    command.ok_or_else(|| format!("{word:?} is not a button such as flip, undo or resign"))
}
