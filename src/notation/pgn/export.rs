//! Writing a game in PGN's export format.

use super::header::{known_name, score};
use super::page::Page;
use super::tag::{self, ROSTER};
use crate::board::{Color, MoveTree, NodeId, Outcome, Record, Stop};
use crate::notation::recordable::{Turn, write_and_play, write_decision};
use crate::notation::{Recordable, Variant};

pub(in crate::notation) fn write<R: Recordable>(record: &Record<R>) -> String {
    let given = value(record, "Result").filter(|given| !matches!(*given, "" | "?"));
    let result = record
        .decision
        .map(Outcome::score)
        .or(given.and_then(score));
    let mut page = movetext(record);
    page.word(result.unwrap_or("*"));
    format!("{}\n{}", tags(record, result.or(given)), page.finish())
}

fn value<'a, R>(record: &'a Record<R>, name: &str) -> Option<&'a str> {
    let (_, value) = record
        .tags
        .iter()
        .find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    Some(value)
}

/// The seven tags of the roster in their order, then the rest in the order of ASCII.
fn tags<R: Recordable>(record: &Record<R>, result: Option<&str>) -> String {
    let roster = ROSTER.map(|(name, unknown)| match name {
        "Result" => (name, result.unwrap_or(unknown)),
        _ => (name, value(record, name).unwrap_or(unknown)),
    });
    let others = record
        .tags
        .iter()
        .filter(|(name, _)| known_name(name).is_none());
    let mut others: Vec<(&str, &str)> = others.map(|(name, value)| (&**name, &**value)).collect();
    let (fen, game) = (record.start.fen(), record.start.variant());
    if R::start_of(game).is_none_or(|usual| usual.fen() != fen) {
        others.extend([("FEN", fen.as_str()), ("SetUp", "1")]);
    }
    let given = value(record, "Variant").filter(|tag| Variant::from_tag(tag) == Some(game));
    // Chess has no need of the tag.
    let needed = (game != Variant::Chess).then_some(game.title());
    others.extend(given.or(needed).map(|tag| ("Variant", tag)));
    if value(record, "Termination").is_none() {
        others.extend(
            record
                .decision
                .and_then(write_decision)
                .map(|words| ("Termination", words)),
        );
    }
    others.sort_by_key(|&(name, _)| name);
    roster
        .into_iter()
        .chain(others)
        .map(|(name, value)| tag::write(name, value))
        .collect()
}

fn movetext<R: Recordable>(record: &Record<R>) -> Page {
    let mut scribe = Scribe {
        tree: &record.moves,
        page: Page::default(),
        interrupted: true,
    };
    scribe
        .page
        .comment(&record.moves[MoveTree::ROOT].notes.before);
    scribe.remarks(MoveTree::ROOT);
    // The position before the last move and after it, and the same for each line that waits.
    let (mut before, mut now) = (record.start.clone(), record.start.clone());
    let mut interrupted_lines = Vec::new();
    for stop in record.moves.reading_order() {
        match stop {
            Stop::Move(node) => (before, now) = (now.clone(), scribe.play(node, now)),
            Stop::Open => {
                interrupted_lines.push((before.clone(), now));
                now = before.clone();
                scribe.page.open("(");
                scribe.interrupted = true;
            }
            Stop::Close => {
                (before, now) = interrupted_lines.pop().unwrap_or((before, now));
                scribe.page.attach(")");
                scribe.interrupted = true;
            }
        }
    }
    scribe.page
}

struct Scribe<'a> {
    tree: &'a MoveTree,
    page: Page,
    /// Black's move has a number only when something parts it from White's.
    interrupted: bool,
}

impl Scribe<'_> {
    /// Writes a node's move, and gives the position after it.
    fn play<R: Recordable>(&mut self, node: NodeId, mut position: R) -> R {
        self.interrupted |= self.page.comment(&self.tree[node].notes.before);
        let turn = Turn::of(&position);
        if std::mem::take(&mut self.interrupted) || turn.1 == Color::White {
            self.page.word(&turn.label());
        }
        if let Some(ply) = self.tree[node].ply() {
            self.page.word(&write_and_play(&mut position, ply));
        }
        self.remarks(node);
        position
    }

    fn remarks(&mut self, node: NodeId) {
        let notes = &self.tree[node].notes;
        for glyph in &notes.glyphs {
            self.page.word(&format!("${}", glyph.0));
        }
        self.interrupted |= self.page.comment(&notes.after);
    }
}
