//! Cutting PGN into tokens. Each is a slice of the text: nothing is copied.

use super::signs::{leading_sign, undash};
use super::tag::{Tag, first_line};
use crate::board::Glyph;
use crate::notation::recordable::is_null;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag(Tag<'a>),
    /// The digits of a move number.
    Number(&'a str),
    /// A move, or else something that has no place in PGN.
    Word(&'a str),
    Glyph(Glyph),
    Comment(&'a str),
    /// A `{` that has no `}`.
    UnclosedComment,
    /// The bracket that opens a variation.
    Open,
    Close,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`, however it was spelled.
    Result(&'static str),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    /// Where the last token began.
    pub(super) start: usize,
    /// Where it ended.
    pub(super) end: usize,
    /// Whether a comment's `}` might yet come, if there were more text.
    pub(super) wants_more: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, start: usize) -> Tokens<'a> {
        Tokens {
            text,
            start,
            end: start,
            wants_more: false,
        }
    }

    /// The token at the start of `rest`, unless that is only filling, and its length.
    #[inline(always)]
    fn cut(&mut self, rest: &'a str) -> (Option<Token<'a>>, usize) {
        match rest.as_bytes()[0] {
            first if first.wrapping_sub(b'0') < 10 => number(rest),
            first if (first | 0x20).is_ascii_lowercase() => word(rest),
            b'{' => self.comment(rest),
            b'(' => bracket(rest),
            b')' => (Some(Token::Close), 1),
            b'*' => (Some(Token::Result("*")), 1),
            b'$' => glyph(rest),
            b'[' if let Some((tag, length)) = Tag::leading(rest) => (Some(Token::Tag(tag)), length),
            b';' => {
                let line = first_line(rest);
                (Some(Token::Comment(&line[1..])), line.len())
            }
            b'%' if self.start == 0 || self.text[..self.start].ends_with('\n') => {
                (None, first_line(rest).len())
            }
            _ => match rest.chars().next() {
                Some(symbol) if is_filling(symbol) => (None, symbol.len_utf8()),
                _ => word(rest),
            },
        }
    }

    /// A comment whose `}` was forgotten must not swallow the games after it. It
    /// shows by running over a tag and into another comment, or off the end.
    fn comment(&mut self, rest: &'a str) -> (Option<Token<'a>>, usize) {
        let mut next_game = None;
        for (at, byte) in rest.bytes().enumerate().skip(1) {
            match (byte, next_game) {
                (b'}', _) => return (Some(Token::Comment(&rest[1..at])), at + 1),
                (b'{', Some(end)) => return (Some(Token::UnclosedComment), end),
                (b'\n', None) if Tag::leading(&rest[at + 1..]).is_some() => next_game = Some(at),
                _ => {}
            }
        }
        self.wants_more = true;
        (
            Some(Token::UnclosedComment),
            next_game.unwrap_or(rest.len()),
        )
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    // A web page would have to download every copy.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            while matches!(self.text.as_bytes().get(self.end)?, b' ' | b'\n' | b'.') {
                self.end += 1;
            }
            self.start = self.end;
            let (token, length) = self.cut(&self.text[self.start..]);
            self.end += length;
            if token.is_some() {
                return token;
            }
        }
    }
}

/// What may stand between tokens. Joining files leaves byte order marks there, and
/// DOS ended each file with Ctrl+Z.
pub(super) fn is_filling(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | '…' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// The score that this is a way to write.
pub(super) fn result(text: &str) -> Option<&'static str> {
    const SPELLINGS: [(&str, &[&str]); 4] = [
        ("1-0", &["1-0", "1:0", "1-O"]),
        ("0-1", &["0-1", "0:1", "O-1"]),
        ("1/2-1/2", &["1/2-1/2", "½-½", "½:½", "1/2", "½", "0.5-0.5"]),
        ("*", &["*"]),
    ];
    if let Some((score, _)) = SPELLINGS.iter().find(|(score, _)| *score == text) {
        return Some(score);
    }
    let symbols = || text.chars().filter(|&c| c != ' ').map(undash);
    let is_spelled = |spelling: &&str| symbols().eq(spelling.chars());
    let (score, _) = SPELLINGS
        .iter()
        .find(|(_, spellings)| spellings.iter().any(is_spelled))?;
    Some(score)
}

/// A move number, or one of the other things that begin with a digit.
#[inline(always)]
fn number(rest: &str) -> (Option<Token<'_>>, usize) {
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    if rest.as_bytes().get(digits) == Some(&b'.') && !rest.starts_with("0.5-") {
        return (Some(Token::Number(&rest[..digits])), digits);
    }
    undotted_number(rest, digits)
}

#[cold]
fn undotted_number(rest: &str, digits: usize) -> (Option<Token<'_>>, usize) {
    for spaced in ["1 - 0", "0 - 1", "1/2 - 1/2", "0.5-0.5"] {
        if rest.starts_with(spaced) {
            return (result(spaced).map(Token::Result), spaced.len());
        }
    }
    let is_number =
        |c: char| is_filling(c) || c.is_ascii_alphabetic() && c != 'O' || "{(".contains(c);
    if rest[digits..].chars().next().is_none_or(is_number) && !rest.starts_with("0000") {
        return (Some(Token::Number(&rest[..digits])), digits);
    }
    word(rest)
}

fn glyph(rest: &str) -> (Option<Token<'_>>, usize) {
    let length = 1 + rest[1..].bytes().take_while(u8::is_ascii_digit).count();
    let number = rest[1..length].parse();
    (
        Some(number.map_or(Token::Word(&rest[..length]), |n| Token::Glyph(Glyph(n)))),
        length,
    )
}

fn bracket(rest: &str) -> (Option<Token<'_>>, usize) {
    match ["(ep)", "(e.p.)"]
        .iter()
        .find(|aside| rest.starts_with(**aside))
    {
        Some(aside) => (None, aside.len()),
        None => (Some(Token::Open), 1),
    }
}

/// Nearly every word is letters and digits up to a space, and needs no second look.
#[inline(always)]
fn word(rest: &str) -> (Option<Token<'_>>, usize) {
    let bytes = rest.as_bytes();
    let length = bytes
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric())
        .count();
    match &bytes[length.saturating_sub(1)..] {
        [b'1'..=b'8', b' ' | b'\n', ..] => (Some(Token::Word(&rest[..length])), length),
        [b'1'..=b'8', b'+' | b'#', b' ' | b'\n', ..] => {
            (Some(Token::Word(&rest[..=length])), length + 1)
        }
        _ => match bytes {
            [b'O', b'-', b'O', b' ' | b'\n', ..] => (Some(Token::Word(&rest[..3])), 3),
            [b'O', b'-', b'O', b'-', b'O', b' ' | b'\n', ..] => (Some(Token::Word(&rest[..5])), 5),
            _ => unusual_word(rest),
        },
    }
}

/// A result, a sign, or a move with signs stuck to it.
#[cold]
fn unusual_word(rest: &str) -> (Option<Token<'_>>, usize) {
    if let Some(aside) = ["e.p.", "e. p.", "e.p"]
        .iter()
        .find(|aside| rest.starts_with(**aside))
    {
        return (None, aside.len());
    }
    let ends_word = |&(at, c): &(usize, char)| at > 0 && (is_filling(c) || "{}()[;$*".contains(c));
    // No move is nearly so long, and the limit keeps a run of signs cheap to read.
    let rest = &rest[..rest.floor_char_boundary(64)];
    let whole = &rest[..rest
        .char_indices()
        .find(ends_word)
        .map_or(rest.len(), |(at, _)| at)];
    if let Some(score) = result(whole.trim_end_matches('.')) {
        return (Some(Token::Result(score)), whole.len());
    }
    if matches!(whole, "ep" | "+" | "++" | "#") {
        return (None, whole.len());
    }
    let length = move_length(whole);
    match leading_sign(whole) {
        Some((glyph, sign)) if sign >= length && !is_null(whole) => {
            (Some(Token::Glyph(glyph)), sign)
        }
        _ if length == 0 => (Some(Token::Word(whole)), whole.len()),
        _ => {
            let length = match rest.as_bytes()[length..] {
                [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] => length + 3,
                _ => length,
            };
            (Some(Token::Word(&rest[..length])), length)
        }
    }
}

/// How much of a word is left without the signs at its end. In `Nf3+!` the `+` is
/// a check, but in `Nf3+-` it is half of a sign.
fn move_length(word: &str) -> usize {
    let is_in_move = |c: char| c.is_ascii_alphanumeric() || ('♔'..='♟').contains(&c);
    let body = word.trim_end_matches(|c| !is_in_move(c)).len();
    let is_sign = |at: usize| leading_sign(&word[at..]).is_some();
    let mut tail = word[body..].char_indices().map(|(at, _)| body + at);
    match tail.find(|&at| is_sign(at)) {
        Some(at) => at,
        None => word.len(),
    }
}
