//! Finding where one game ends and the next begins, without playing a move.
//!
//! Blank lines cannot be trusted for this: files leave them out between games, and
//! put them in within one.

use super::skim::plain_length;
use super::tag::{ROSTER, Tag, first_line};
use super::token::{Token, Tokens, is_filling};
use crate::notation::recordable::is_null;

/// Where the first game of some text ends.
pub(in crate::notation) struct Cut {
    /// The length of the game, with any title above it.
    pub(in crate::notation) length: usize,
    /// Whether there is a game, and not merely a title or white space.
    pub(in crate::notation) is_game: bool,
    /// Whether more text could make no difference.
    pub(in crate::notation) is_certain: bool,
}

/// How much of the next game must be in sight to be sure that it is one.
const LOOK_AHEAD: usize = 1024;

pub(in crate::notation) fn first_game(text: &str) -> Cut {
    let start = title_length(text);
    let mut tokens = Tokens::new(text, start);
    let length = end_of_game(text, &mut tokens);
    let seen = length + title_length(&text[length..]);
    Cut {
        length,
        is_game: start < text.len(),
        is_certain: !tokens.wants_more && seen + LOOK_AHEAD < text.len(),
    }
}

fn end_of_game(text: &str, tokens: &mut Tokens) -> usize {
    let (mut roster, mut plies, mut depth) = ([false; 7], 0_usize, 0_usize);
    // Where skimming stopped, something is near that would stop it again.
    let mut skim_after = 0;
    loop {
        let end = tokens.end;
        let Some(token) = tokens.next() else {
            return text.len();
        };
        let is_apart = || text[end..tokens.start].matches('\n').count() > 1;
        match token {
            Token::Tag(_) if plies > 0 => return end,
            Token::Tag(tag) => {
                // Two games with no moves are told apart by their tags alone.
                if let Some(index) = ROSTER.iter().position(|(name, _)| *name == tag.name) {
                    let is_event = index == 0;
                    let (is_repeat, is_late) = (roster[index], is_event && roster.contains(&true));
                    if is_repeat && is_event || (is_repeat || is_late) && is_apart() {
                        return end;
                    }
                    roster[index] = true;
                }
            }
            Token::Number("1") if plies > 1 && depth == 0 && is_apart() => return end,
            // From here on, it makes no difference how many more moves there are.
            Token::Number(_) if plies > 1 && tokens.end > skim_after => {
                tokens.end += plain_length(&text[tokens.end..]);
                skim_after = tokens.end + 32;
            }
            Token::Word(_) | Token::UnclosedComment => plies += usize::from(depth == 0),
            Token::Open => (depth, plies) = (depth + 1, plies.max(1)),
            Token::Close => depth = depth.saturating_sub(1),
            Token::Result(_) if depth == 0 => {
                if let Some(end) = end_after_result(text, tokens) {
                    return end;
                }
                plies += 1;
            }
            _ => {}
        }
    }
}

/// A comment after the result still belongs to its game. So do moves that carry on
/// from it, which must be reported and not read as a new game: then there is no end.
fn end_after_result(text: &str, tokens: &mut Tokens) -> Option<usize> {
    loop {
        let mut ahead = tokens.clone();
        let Some(token) = ahead.next() else {
            return Some(text.len());
        };
        let is_same_line = !text[tokens.end..ahead.start].contains('\n');
        let rest = &text[ahead.start..];
        match token {
            Token::Comment(_) | Token::UnclosedComment if is_same_line || rest.starts_with('{') => {
            }
            Token::Result(_) | Token::Glyph(_) if is_same_line => {}
            Token::Tag(_) | Token::Number("1") => return Some(tokens.end),
            Token::Number(_) if is_movetext(rest) => return None,
            _ if is_same_line && is_movetext(rest) => return None,
            _ => return Some(tokens.end),
        }
        *tokens = ahead;
    }
}

/// The length of the lines that stand above a game, and are no part of it.
pub(super) fn title_length(text: &str) -> usize {
    let mut rest = text.trim_start_matches(is_filling);
    while !rest.is_empty() && Tag::leading(rest).is_none() && !is_movetext(rest) {
        rest = rest[first_line(rest).len()..].trim_start_matches(is_filling);
    }
    text.len() - rest.len()
}

/// Whether the first line is moves rather than prose: `1. e4`, but not
/// `1. Bundesliga`, nor a heading that mentions a move or two.
fn is_movetext(text: &str) -> bool {
    let line = first_line(&text[..text.floor_char_boundary(LOOK_AHEAD)]);
    if line.starts_with(['%', ';']) {
        return false;
    }
    let is_move = |token: &Token| matches!(token, Token::Word(word) if looks_like_move(word));
    let mut tokens = Tokens::new(line, 0).filter(|token| !matches!(token, Token::Number(_)));
    match tokens.next() {
        None => line.starts_with("1."),
        Some(Token::Comment(_) | Token::UnclosedComment) => true,
        Some(Token::Result(_)) => tokens.next().is_none(),
        Some(first) if is_move(&first) => true,
        Some(_) => {
            let needed = if line.starts_with("1.") { 1 } else { 4 };
            // A game must not be passed over for the sake of something in front of it.
            line.contains("[Event \"") || tokens.filter(is_move).count() >= needed
        }
    }
}

fn looks_like_move(word: &str) -> bool {
    let word = word.trim_end_matches(['+', '#', '=', 'Q', 'R', 'B', 'N']);
    let is_short = word.chars().count() <= 6;
    let ends_on_square = matches!(word.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8']);
    is_short && ends_on_square || word.starts_with("O-O") || is_null(word)
}
