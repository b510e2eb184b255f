//! Growing a tree as a game is read, and hanging each remark on its own move.

use std::mem;

use crate::board::{Glyph, MoveTree, NodeId, Notes, Ply};
use crate::notation::Limit;

#[derive(Default)]
pub(super) struct Annotator {
    pub(super) tree: MoveTree,
    /// Remarks that introduce a move which has not come yet.
    waiting: Notes,
    /// Whether a bracket has come since the last move.
    after_bracket: bool,
}

impl Annotator {
    pub(super) fn add(&mut self, parent: NodeId, ply: Ply) -> NodeId {
        let node = self.tree.add(parent, ply);
        self.tree[node].notes = mem::take(&mut self.waiting);
        self.after_bracket = false;
        node
    }

    pub(super) fn comment(&mut self, last: NodeId, text: &str) -> Result<(), String> {
        if self.after_bracket {
            append(&mut self.waiting.before, text)
        } else {
            append(&mut self.tree[last].notes.after, text)
        }
    }

    /// `last` is `None` in a variation that has no move yet.
    pub(super) fn glyph(&mut self, last: Option<NodeId>, glyph: Glyph) {
        let notes = last.map_or(&mut self.waiting, |last| &mut self.tree[last].notes);
        notes.glyphs.push(glyph);
    }

    /// At a bracket or the end of the game, what still waits has no move to
    /// introduce, and goes to the last one.
    pub(super) fn settle(&mut self, last: NodeId) -> Result<(), String> {
        let Notes { before, glyphs, .. } = mem::take(&mut self.waiting);
        self.after_bracket = true;
        self.tree[last].notes.glyphs.extend(glyphs);
        append(&mut self.tree[last].notes.after, &before)
    }
}

/// Adds to a comment. Where its lines were broken means nothing, but a blank line
/// begins a paragraph.
fn append(comment: &mut String, text: &str) -> Result<(), String> {
    for (index, paragraph) in paragraphs(text).enumerate() {
        if !comment.is_empty() {
            comment.push_str(if index == 0 { " " } else { "\n\n" });
        }
        comment.push_str(&paragraph.join(" "));
    }
    Limit::COMMENT.check(comment.len())
}

/// The words of each paragraph.
pub(super) fn paragraphs(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let mut lines = text.lines().map(str::trim_ascii).peekable();
    std::iter::from_fn(move || {
        while lines.next_if_eq(&"").is_some() {}
        lines.peek()?;
        let paragraph = lines.by_ref().take_while(|line| !line.is_empty());
        Some(paragraph.flat_map(str::split_ascii_whitespace).collect())
    })
}
