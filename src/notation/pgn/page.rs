//! Laying out tokens in lines.

use super::notes::paragraphs;

/// The export format keeps lines under 80 characters.
const WIDTH: usize = 79;

/// Movetext as far as it has been written.
#[derive(Default)]
pub(super) struct Page {
    text: String,
    line_start: usize,
    /// The last space on this line at which it may be broken.
    last_gap: Option<usize>,
    after_open: bool,
}

impl Page {
    pub(super) fn word(&mut self, word: &str) {
        if self.text.len() > self.line_start && !self.after_open {
            if !is_unsafe_in_margin(word) {
                self.last_gap = Some(self.text.len());
            }
            self.text.push(' ');
        }
        self.attach(word);
    }

    /// Adds text with no space before it.
    pub(super) fn attach(&mut self, text: &str) {
        self.text.push_str(text);
        self.after_open = false;
        if self.text.len() - self.line_start > WIDTH
            && let Some(gap) = self.last_gap.take()
        {
            self.text.replace_range(gap..=gap, "\n");
            self.line_start = gap + 1;
        }
    }

    /// Adds a bracket, which the next word follows with no space.
    pub(super) fn open(&mut self, bracket: &str) {
        self.word(bracket);
        self.after_open = true;
    }

    /// Adds a comment, and says whether there was one. PGN has no way to escape a
    /// `}`, so braces become round brackets.
    pub(super) fn comment(&mut self, text: &str) -> bool {
        if text.trim_ascii().is_empty() {
            return false;
        }
        let text = text.replace('{', "(").replace('}', ")");
        let text = text.replace(|c: char| c.is_control() && c != '\n', " ");
        self.open("{");
        for (index, words) in paragraphs(&text).enumerate() {
            if index > 0 {
                self.text.push_str("\n\n");
                (self.line_start, self.last_gap) = (self.text.len(), None);
                if is_unsafe_in_margin(words[0]) {
                    self.open(" ");
                }
            }
            words.into_iter().for_each(|word| self.word(word));
        }
        self.attach("}");
        true
    }

    pub(super) fn finish(self) -> String {
        self.text
    }
}

/// At the start of a line, even within a comment, other programs take `%` for an
/// escape and `[` for the next game.
fn is_unsafe_in_margin(word: &str) -> bool {
    word.starts_with('%') || word.starts_with('[') && !word.starts_with("[%")
}
