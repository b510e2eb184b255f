//! What surrounds the games of a save: `{"format": …, "version": …, "games": [ … ]}`.
//!
//! serde would read the whole list before handing over a game. So the outer
//! brackets are stepped through here, and serde is given one value at a time.

use std::io::Read;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use crate::notation::Limit;
use crate::notation::archive::{Fault, FileError, Text};

const FIELDS: [&str; 3] = ["format", "version", "games"];

const FORMAT: &str = "rookbook";

/// The version that we write, and the newest that we read.
const VERSION: u64 = 1;

/// All that comes before the first game.
pub(in crate::notation) fn opening() -> String {
    format!("{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"games\": [")
}

/// All that comes after the last.
pub(in crate::notation) const CLOSING: &str = "\n  ]\n}\n";

/// How far a save has been read.
#[derive(Default)]
pub(in crate::notation) struct Envelope {
    /// The fields met so far.
    fields: Vec<String>,
    in_games: bool,
    /// A field that is not ours. A newer version would explain it, so it waits for that.
    stranger: Option<String>,
}

impl Envelope {
    /// Moves on to the next game, and gives its length.
    pub(in crate::notation) fn next_game(
        &mut self,
        text: &mut Text<impl Read>,
    ) -> Result<Option<usize>, FileError> {
        if self.in_games && symbol(text, ",]")? == ',' {
            return Ok(Some(measure(text)?));
        }
        while symbol(text, if self.fields.is_empty() { "{" } else { ",}" })? != '}' {
            self.in_games = self.field(text)?;
            if self.in_games {
                return Ok(Some(measure(text)?));
            }
        }
        if let Some(name) = &self.stranger {
            return Err(text.error(format!(
                "this is JSON, but its {name:?} is not that of a Rookbook save."
            )));
        }
        let is_missing = |name: &&str| !self.fields.iter().any(|field| field == name);
        if let Some(name) = FIELDS.into_iter().find(is_missing) {
            return Err(text.error(format!(
                "this is JSON, but not a Rookbook save: it has no {name:?}."
            )));
        }
        match text.skip_space()? {
            Some(_) => Err(text.error("there is more text after the end of the save.")),
            None => Ok(None),
        }
    }

    /// Reads a field, and says whether it is a list of games with one to come.
    fn field(&mut self, text: &mut Text<impl Read>) -> Result<bool, FileError> {
        let name = serde_json::from_str::<String>(&take(text)?);
        let name =
            name.map_err(|_| text.error("the save is damaged: expected a name in quotes."))?;
        symbol(text, ":")?;
        if self.fields.contains(&name) {
            return Err(text.error(format!("the save has {name:?} twice.")));
        }
        if FIELDS.contains(&name.as_str()) || self.fields.is_empty() {
            self.fields.push(name.clone());
        }
        match name.as_str() {
            "games" if text.skip_space()? == Some('[') => {
                text.advance(1);
                let is_empty = text.skip_space()? == Some(']');
                text.advance(usize::from(is_empty));
                return Ok(!is_empty);
            }
            "version" => check_version(&take(text)?).map_err(|cause| text.error(cause))?,
            _ => {
                let value = serde_json::from_str::<String>(&take(text)?);
                if name != "format" || !value.is_ok_and(|value| value == FORMAT) {
                    self.stranger.get_or_insert(name);
                }
            }
        }
        Ok(false)
    }
}

fn check_version(version: &str) -> Result<(), String> {
    match version.parse() {
        Ok(1..=VERSION) => Ok(()),
        Ok(newer) if newer > VERSION => Err(format!(
            "this save is version {newer}, and this Rookbook reads up to version {VERSION}. Open it with a newer one."
        )),
        _ => Err(format!(
            "a save's version is a whole number from 1, not {version}."
        )),
    }
}

/// Takes one of these punctuation marks.
fn symbol(text: &mut Text<impl Read>, wanted: &str) -> Result<char, FileError> {
    match text.skip_space()? {
        Some(found) if wanted.contains(found) => {
            text.advance(1);
            Ok(found)
        }
        Some(found) => {
            let wanted: Vec<String> = wanted.chars().map(|mark| format!("{mark:?}")).collect();
            Err(text.error(format!(
                "the save is damaged: expected {}, not {found:?}.",
                wanted.join(" or ")
            )))
        }
        None => Err(text.error(CUT_SHORT)),
    }
}

const CUT_SHORT: &str = "the save is cut short.";

/// Takes the next value, as it is written.
fn take(text: &mut Text<impl Read>) -> Result<String, FileError> {
    let length = measure(text)?;
    let value = text.rest()[..length].to_owned();
    text.advance(length);
    Ok(value)
}

/// Moves on to the next value, and gives its length.
fn measure(text: &mut Text<impl Read>) -> Result<usize, FileError> {
    text.skip_space()?;
    loop {
        let mut values = Deserializer::from_str(text.rest()).into_iter();
        let (value, length) = (values.next(), values.byte_offset());
        match value {
            // A number that touches the end of the text may have more digits to come.
            Some(Ok(IgnoredAny)) if length < text.rest().len() || text.is_complete() => {
                Limit::GAME
                    .check(length)
                    .map_err(|cause| text.error(cause))?;
                return Ok(length);
            }
            Some(Err(error)) if !error.is_eof() => {
                let fault = Fault::json(text.rest(), &error);
                text.advance(fault.at);
                return Err(text.error(format!("the save is damaged: {}", fault.cause)));
            }
            _ if text.is_complete() => return Err(text.error(CUT_SHORT)),
            _ => {
                Limit::GAME
                    .check(text.rest().len())
                    .map_err(|cause| text.error(cause))?;
                text.read_more()?;
            }
        }
    }
}
