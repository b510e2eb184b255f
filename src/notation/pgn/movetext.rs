//! Playing through the moves of one game.

use super::header::{Header, score};
use super::notes::Annotator;
use super::split::title_length;
use super::token::{Token, Tokens};
use crate::board::{Glyph, MoveTree, NodeId, Record};
use crate::notation::archive::Fault;
use crate::notation::recordable::{Turn, after, play_written};
use crate::notation::{Limit, Recordable};

/// Reads a game with all its variations and remarks.
pub(in crate::notation) fn read<R: Recordable>(text: &str) -> Result<Record<R>, Fault> {
    let replay = Replay::<R>::run(text, Some(Annotator::default()))?;
    let mut record = Record::new(replay.header.start()?);
    replay.header.fill(&mut record, replay.ending);
    record.moves = replay.annotator.unwrap_or_default().tree;
    Ok(record)
}

/// Checks a game as [`read`] does, but keeps only where its main line ends.
pub(in crate::notation) fn final_position<R: Recordable>(text: &str) -> Result<R, Fault> {
    Ok(Replay::run(text, None)?.line.now.position)
}

/// A point in a line of play.
#[derive(Clone)]
struct Point<'a, R> {
    position: R,
    node: NodeId,
    /// The move that led here, for messages.
    last: Option<(Turn, &'a str)>,
}

/// The main line or a variation, as far as it has been read.
struct Line<'a, R> {
    now: Point<'a, R>,
    /// One move ago, which is where a variation would begin.
    before: Option<Point<'a, R>>,
}

struct Replay<'a, R> {
    header: Header<'a>,
    line: Line<'a, R>,
    /// The lines that wait for a `)`, each with the place of its `(`. They are kept
    /// here and not on the call stack, which a file could overflow.
    outer: Vec<(Line<'a, R>, usize)>,
    /// Without any, no move will be taken back, and no position need be kept.
    has_variations: bool,
    plies: usize,
    ending: Option<&'static str>,
    /// There is none when nobody wants the tree.
    annotator: Option<Annotator>,
}

impl<'a, R: Recordable> Replay<'a, R> {
    fn run(text: &'a str, mut annotator: Option<Annotator>) -> Result<Self, Fault> {
        let title = title_length(text);
        let mut tokens = Tokens::new(text, title);
        let (header, mut next) = read_header(&mut tokens, &mut annotator)?;
        // Under `My game: 1. e4 e5`, a line that begins `2. Nf3` is not a game of its own.
        if title > 0 && tokens.start == title && matches!(next, Some(Token::Number(n)) if n != "1")
        {
            return Err(Fault::new(
                title,
                "the game's first moves are missing, or share a line with a title.",
            ));
        }
        let now = Point {
            position: header.start()?,
            node: MoveTree::ROOT,
            last: None,
        };
        let line = Line { now, before: None };
        let mut replay = Replay {
            header,
            line,
            outer: Vec::new(),
            has_variations: text[tokens.start..].contains('('),
            plies: 0,
            ending: None,
            annotator,
        };
        let mut after_number = false;
        while let Some(mut token) = next {
            // The N of `2. N f3` is no novelty, and f3 is no pawn's move.
            if after_number && token == Token::Glyph(Glyph(146)) {
                token = Token::Word(&text[tokens.start..tokens.end]);
            }
            after_number = matches!(token, Token::Number(_));
            replay
                .take(token, tokens.start)
                .map_err(|cause| Fault::new(tokens.start, cause))?;
            next = tokens.next();
        }
        if let Some(&(_, at)) = replay.outer.last() {
            return Err(Fault::new(at, "the variation that begins here has no )."));
        }
        replay
            .settle()
            .map_err(|cause| Fault::new(tokens.start, cause))?;
        Ok(replay)
    }

    #[inline]
    fn take(&mut self, token: Token<'a>, at: usize) -> Result<(), String> {
        match token {
            Token::Number(_) => Ok(()),
            Token::Word(word) => self.play(word),
            Token::Glyph(glyph) => {
                let has_move = self.line.before.is_some() || self.outer.is_empty();
                if let Some(annotator) = &mut self.annotator {
                    annotator.glyph(has_move.then_some(self.line.now.node), glyph);
                }
                Ok(())
            }
            Token::Comment(text) => comment(&mut self.annotator, self.line.now.node, text),
            Token::Open => self.open(at),
            Token::Close => self.close(),
            Token::Result(result) if self.outer.is_empty() => self.end(result),
            Token::Result("*") => Ok(()),
            Token::Result(result) => comment(&mut self.annotator, self.line.now.node, result),
            Token::UnclosedComment => Err("the comment that begins here has no }.".to_owned()),
            Token::Tag(_) => Err("there is a tag among the moves.".to_owned()),
        }
    }

    #[inline]
    fn play(&mut self, word: &'a str) -> Result<(), String> {
        if let Some(result) = self.ending {
            return Err(format!(
                "the game goes on with {word:?} after its result, {result}."
            ));
        }
        // When neither player turns up, the result is 0-0, and nobody has castled.
        if self.plies == 0 && self.header.result() == Some(word) {
            return Ok(());
        }
        self.plies += 1;
        Limit::PLIES.check(self.plies)?;
        let Line { now, before } = &mut self.line;
        let (turn, last) = (Turn::of(&now.position), now.last);
        if self.has_variations {
            *before = Some(now.clone());
        }
        let ply = play_written(&mut now.position, word, || after(last))?;
        now.last = Some((turn, word));
        if let Some(annotator) = &mut self.annotator {
            now.node = annotator.add(now.node, ply);
        }
        Ok(())
    }

    fn open(&mut self, at: usize) -> Result<(), String> {
        let now = self.line.before.clone();
        let now = now.ok_or("this variation follows no move that it could replace.")?;
        self.settle()?;
        let outer = std::mem::replace(&mut self.line, Line { now, before: None });
        self.outer.push((outer, at));
        Limit::NESTING.check(self.outer.len())
    }

    fn close(&mut self) -> Result<(), String> {
        let (outer, _) = self.outer.pop().ok_or("this ) closes no variation.")?;
        if self.line.before.is_none() {
            // Brackets with no move in them: what they hold is about the move before.
            self.line.now.node = outer.now.node;
        }
        self.settle()?;
        self.line = outer;
        Ok(())
    }

    fn end(&mut self, result: &'static str) -> Result<(), String> {
        let earlier = self
            .ending
            .and_then(score)
            .or(self.header.result().and_then(score));
        if let (Some(earlier), Some(result)) = (earlier, score(result))
            && earlier != result
        {
            return Err(format!(
                "the result is given as both {earlier} and {result}."
            ));
        }
        self.ending = earlier.or(Some(result));
        Ok(())
    }

    fn settle(&mut self) -> Result<(), String> {
        let last = self.line.now.node;
        self.annotator
            .as_mut()
            .map_or(Ok(()), |annotator| annotator.settle(last))
    }
}

/// Reads the tags and any comments among them, and gives back the token that follows.
fn read_header<'a>(
    tokens: &mut Tokens<'a>,
    annotator: &mut Option<Annotator>,
) -> Result<(Header<'a>, Option<Token<'a>>), Fault> {
    let mut header = Header::new();
    loop {
        let taken = match tokens.next() {
            Some(Token::Tag(tag)) => header.add(tag, tokens.start),
            Some(Token::Comment(text)) => comment(annotator, MoveTree::ROOT, text),
            other => return Ok((header, other)),
        };
        taken.map_err(|cause| Fault::new(tokens.start, cause))?;
    }
}

fn comment(annotator: &mut Option<Annotator>, last: NodeId, text: &str) -> Result<(), String> {
    Limit::COMMENT.check(text.trim_ascii().len())?;
    annotator
        .as_mut()
        .map_or(Ok(()), |annotator| annotator.comment(last, text))
}
