//! Finding where each item starts and ends.

use std::ops::Range;

use super::item::{Item, ItemKind, identify, identify_part};

/// Reads a kind and a name off the start of an item's code.
type Identify = fn(&str) -> (ItemKind, String);

/// A file's lines twice over: as written, and with comments and literals hidden.
pub struct Scanner<'a> {
    text: &'a [String],
    code: Vec<&'a str>,
}

impl<'a> Scanner<'a> {
    /// A scanner for `text`, of which `masked` is the code alone.
    pub fn new(text: &'a [String], masked: &'a str) -> Self {
        let code = masked.lines().map(str::trim).collect();
        Self { text, code }
    }

    /// The top-level items.
    pub fn items(&self) -> Vec<Item> {
        self.items_in(0..self.code.len(), identify)
    }

    fn items_in(&self, mut lines: Range<usize>, identify: Identify) -> Vec<Item> {
        let mut items = Vec::new();
        while let Some(item) = self.first_item(lines.clone(), identify) {
            lines.start = item.lines.end;
            items.push(item);
        }
        items
    }

    fn first_item(&self, lines: Range<usize>, identify: Identify) -> Option<Item> {
        let (start, head) = self.preamble(lines.clone())?;
        let (kind, name) = identify(&self.code[head..lines.end].join(" "));
        let endings: &[char] = match kind {
            ItemKind::Part => &[','],
            ItemKind::Definition | ItemKind::Import => &[';'],
            _ => &[';', '}'],
        };
        let last = self.last_line(head..lines.end, endings)?;
        let body = self.body(head..last);
        Some(Item {
            members: self.members(&kind, body.clone().unwrap_or_default()),
            kind,
            name,
            lines: start..last + 1,
            head,
            body,
        })
    }

    /// Where the first item's comments and attributes start, and where its code does.
    fn preamble(&self, lines: Range<usize>) -> Option<(usize, usize)> {
        let (mut start, mut line) = (lines.start, lines.start);
        while line < lines.end {
            let (text, code) = (self.text[line].trim(), self.code[line]);
            if code.starts_with('#') {
                line = self.last_line(line..lines.end, &[']'])?;
            } else if !code.is_empty() {
                return Some((start, line));
            }
            line += 1;
            if text.is_empty() || text.starts_with("//!") || text.starts_with("#!") {
                start = line;
            }
        }
        None
    }

    /// The first line that leaves no bracket open and ends with one of `endings`.
    fn last_line(&self, lines: Range<usize>, endings: &[char]) -> Option<usize> {
        self.depths(lines)
            .find(|&(line, depth)| depth == 0 && self.code[line].ends_with(endings))
            .map(|(line, _)| line)
    }

    /// The lines after the one that opens the outermost brace.
    fn body(&self, lines: Range<usize>) -> Option<Range<usize>> {
        self.depths(lines.clone())
            .find(|&(line, depth)| depth == 1 && self.code[line].ends_with('{'))
            .map(|(line, _)| line + 1..lines.end)
    }

    /// Each line, with the number of brackets that are open at its end.
    fn depths(&self, lines: Range<usize>) -> impl Iterator<Item = (usize, isize)> {
        lines.scan(0, |depth, line| {
            *depth += self.code[line].matches(['(', '[', '{']).count() as isize;
            *depth -= self.code[line].matches([')', ']', '}']).count() as isize;
            Some((line, *depth))
        })
    }

    fn members(&self, kind: &ItemKind, body: Range<usize>) -> Vec<Item> {
        match kind {
            ItemKind::Data => self.items_in(body, identify_part),
            ItemKind::Trait | ItemKind::Impl(_) | ItemKind::Module => self.items_in(body, identify),
            _ => Vec::new(),
        }
    }
}
