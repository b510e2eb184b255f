//! The tags above a game, and what they say about how to read it.

use std::borrow::Cow;

use super::split::title_length;
use super::tag::{ROSTER, Tag};
use super::token::{Token, Tokens, result};
use crate::board::Record;
use crate::notation::archive::Fault;
use crate::notation::recordable::read_decision;
use crate::notation::{Limit, Recordable, Variant};

/// The tags, beside the roster, that change what a game means.
const SETTINGS: [&str; 3] = ["FEN", "SetUp", "Variant"];

/// A game's tags, each with its place in the text.
pub(super) struct Header<'a>(Vec<(&'a str, Cow<'a, str>, usize)>);

impl<'a> Header<'a> {
    pub(super) fn new() -> Header<'a> {
        Header(Vec::with_capacity(16))
    }

    pub(super) fn add(&mut self, tag: Tag<'a>, at: usize) -> Result<(), String> {
        let known = known_name(tag.name);
        let name = known.unwrap_or(tag.name);
        let Some(value) = tag.value() else {
            let (name, most): (String, _) = (name.chars().take(40).collect(), Limit::TAG.most);
            return Err(format!(
                "the {name} tag has no ] on its line, within the limit of {most} bytes."
            ));
        };
        Limit::TAG.check(name.len() + value.len())?;
        match known.and_then(|name| self.get(name)) {
            Some((old, _)) if old == value => {}
            Some((old, _)) => {
                return Err(format!("there are two {name} tags, {old:?} and {value:?}."));
            }
            None => self.0.push((name, value, at)),
        }
        Limit::TAGS.check(self.0.len())
    }

    fn get(&self, name: &str) -> Option<(&str, usize)> {
        let (_, value, at) = self.0.iter().find(|(key, ..)| *key == name)?;
        Some((value, *at))
    }

    /// The position before the first move.
    pub(super) fn start<R: Recordable>(&self) -> Result<R, Fault> {
        let (variant, at) = self.get("Variant").unwrap_or_default();
        let Some(usual) = Variant::from_tag(variant).and_then(R::start_of) else {
            let variant = if variant.is_empty() { "chess" } else { variant };
            return Err(Fault::new(
                at,
                format!("the variant {variant:?} cannot be played here."),
            ));
        };
        match self.get("FEN").filter(|(fen, _)| !fen.trim().is_empty()) {
            Some((fen, at)) => usual
                .set_up(fen)
                .map_err(|error| Fault::new(at, format!("the FEN tag is wrong: {error}."))),
            None => Ok(usual),
        }
    }

    /// What the `Result` tag says, as it was written.
    pub(super) fn result(&self) -> Option<&str> {
        Some(self.get("Result")?.0)
    }

    /// Hands the tags to their record. `ending` is the result that followed the moves.
    pub(super) fn fill<R>(&self, record: &mut Record<R>, ending: Option<&str>) {
        let score = ending
            .filter(|&score| score != "*")
            .or(self.result().and_then(result));
        for (name, value, _) in &self.0 {
            let decision = read_decision(value).filter(|decision| Some(decision.score()) == score);
            let value = match *name {
                "FEN" | "SetUp" => continue,
                "Termination" if decision.is_some() => {
                    record.decision = decision;
                    continue;
                }
                "Result" => score.unwrap_or(value),
                _ => value,
            };
            record.tags.push(((*name).to_owned(), value.to_owned()));
        }
        if let (None, Some(score)) = (self.result(), score) {
            record.tags.push(("Result".to_owned(), score.to_owned()));
        }
    }
}

/// The proper spelling of a tag that a game may have only once.
pub(super) fn known_name(name: &str) -> Option<&'static str> {
    let mut known = ROSTER.iter().map(|&(name, _)| name).chain(SETTINGS);
    known.find(|known| known.eq_ignore_ascii_case(name))
}

/// The score of a finished game, from any of the ways to write it.
pub(in crate::notation) fn score(text: &str) -> Option<&'static str> {
    result(text).filter(|&score| score != "*")
}

/// A game's tags, as far as they can be made out, without a look at its moves.
pub(in crate::notation) fn tags(text: &str) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
    let tokens = Tokens::new(text, title_length(text));
    let tokens = tokens.filter(|token| !matches!(token, Token::Comment(_)));
    tokens.map_while(|token| match token {
        Token::Tag(tag) => Some((
            known_name(tag.name).unwrap_or(tag.name),
            tag.value().unwrap_or_default(),
        )),
        _ => None,
    })
}
