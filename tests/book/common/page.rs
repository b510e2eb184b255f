//! A Markdown page: its markers, its fenced blocks and its prose.

use std::fmt::Display;
use std::ops::Range;

use super::Result;
use super::marker::Marker;
use super::project::Project;

/// A fenced block.
pub struct Fence {
    /// Its lines, both fences included.
    pub lines: Range<usize>,
    /// The word after the opening fence.
    pub language: String,
}

/// A page of the book. Lines count from 0 here, and from 1 in messages.
pub struct Page {
    /// The file's name within the project.
    pub file: String,
    /// The text.
    pub lines: Vec<String>,
    /// The fenced blocks, from the top.
    pub fences: Vec<Fence>,
}

impl Page {
    /// Reads `file`.
    pub fn read(project: &Project, file: &str) -> Result<Self> {
        Self::parse(file, &project.read(file)?)
    }

    /// Finds the fenced blocks in `text`.
    pub fn parse(file: &str, text: &str) -> Result<Self> {
        let mut page = Self {
            file: file.into(),
            lines: text.lines().map(String::from).collect(),
            fences: Vec::new(),
        };
        let mut line = 0;
        while line < page.lines.len() {
            let fence = page.fence_opened_on(line)?;
            line = fence.as_ref().map_or(line + 1, |fence| fence.lines.end);
            page.fences.extend(fence);
        }
        Ok(page)
    }

    fn fence_opened_on(&self, start: usize) -> Result<Option<Fence>> {
        let Some((opening, info)) = split_fence(&self.lines[start]) else {
            return Ok(None);
        };
        let closes = |line: &usize| {
            split_fence(&self.lines[*line])
                .is_some_and(|(fence, info)| fence.starts_with(opening) && info.is_empty())
        };
        let last = (start + 1..self.lines.len())
            .find(closes)
            .ok_or_else(|| self.at(start, "this fence is never closed"))?;
        Ok(Some(Fence {
            lines: start..last + 1,
            language: info.split([',', ' ']).next().unwrap_or_default().into(),
        }))
    }

    /// The lines outside fenced blocks, each with its number.
    pub fn prose(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.lines.iter().map(String::as_str).enumerate();
        lines.filter(|(line, _)| !self.fences.iter().any(|fence| fence.lines.contains(line)))
    }

    /// The markers, each with the number of its line.
    pub fn markers(&self) -> Result<Vec<(usize, Marker)>> {
        let mut markers = Vec::new();
        for (line, text) in self.prose() {
            if let Some(marker) = Marker::on(text) {
                markers.push((line, marker.map_err(|cause| self.at(line, cause))?));
            }
        }
        Ok(markers)
    }

    /// The lines of the block that starts directly under `line`: an empty range if none does.
    pub fn block_under(&self, line: usize) -> Range<usize> {
        let mut blocks = self.fences.iter().map(|fence| fence.lines.clone());
        let block = blocks.find(|block| block.start == line + 1);
        block.unwrap_or(line + 1..line + 1)
    }

    /// The text between the fences of the block directly under `line`.
    pub fn text_under(&self, line: usize) -> Option<String> {
        let [_, inside @ .., _] = &self.lines[self.block_under(line)] else {
            return None;
        };
        let margin = self.margin(line);
        let unindent = |text: &String| format!("{}\n", text.strip_prefix(margin).unwrap_or(text));
        Some(inside.iter().map(unindent).collect())
    }

    /// The spaces that `line` starts with, as it does inside a list.
    pub fn margin(&self, line: usize) -> &str {
        let text = &self.lines[line];
        &text[..text.len() - text.trim_start().len()]
    }

    /// A message that starts with the place that it is about.
    pub fn at(&self, line: usize, message: impl Display) -> String {
        format!("{}:{}: {message}", self.file, line + 1)
    }
}

/// Splits a line such as ` ~~~rust ` into its fence and what follows.
fn split_fence(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let mark = line.chars().next().filter(|c| "`~".contains(*c))?;
    let info = line.trim_start_matches(mark);
    let fence = &line[..line.len() - info.len()];
    (fence.len() >= 3 && !info.contains('`')).then(|| (fence, info.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marker_inside_a_fence_is_only_text() {
        let text = "````md\n<!-- code a -->\n```\n````\n<!-- code b -->\n";
        let markers = Page::parse("p.md", text).unwrap().markers().unwrap();
        assert_eq!(markers.len(), 1);
        assert_eq!(markers[0].0, 4);
    }

    #[test]
    fn a_misspelt_marker_is_reported_with_its_place() {
        let page = Page::parse("p.md", "\n<!-- cod a -->").unwrap();
        assert!(page.markers().unwrap_err().starts_with("p.md:2: `cod`"));
    }

    #[test]
    fn an_unclosed_fence_is_an_error() {
        assert!(Page::parse("p.md", "```rust\nfn f() {}").is_err());
    }
}
