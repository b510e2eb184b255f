//! Deciding what to ask, and when, so that no work is dropped unasked.

mod keeping;
mod opening;
mod saving;

use std::path::Path;
use std::sync::Arc;

use self::keeping::Keeping;
pub use self::keeping::Resumed;
use super::{Answer, Document, Question, Request};
use crate::notation::{
    FenError, FileError, GameError, Recordable, Scorebook, UnplayableRecord, Variant,
};

/// The open file, and which of its games is on the board. A window and a terminal
/// both put their [`Request`]s to one, and so they ask the same questions.
///
/// ```
/// use rookbook::board::Rules;
/// use rookbook::chess::Position;
/// use rookbook::files::{Answer, Desk, Request, Response};
/// use rookbook::notation::{Notation, Scorebook};
///
/// let mut desk = Desk::new(|_| Position::start());
/// let mut book = Scorebook::new(Position::start());
/// book.play(book.read_move("e4")?);
/// assert!(matches!(desk.handle(Request::New, &book)?, Response::Waiting));
/// let discard = Request::Answer(Answer::Discard);
/// assert!(matches!(desk.handle(discard, &book)?, Response::Show(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Desk<R> {
    document: Arc<Document>,
    /// Where the game on the board belongs in the document. A new one has no place yet.
    index: Option<usize>,
    /// That game as it was opened or last saved.
    clean: Scorebook<R>,
    question: Option<Question>,
    /// What to go on with, once the unsaved work has been dealt with.
    plan: Option<Plan<R>>,
    fresh: fn(&R) -> R,
    keeping: Option<Keeping<R>>,
}

/// Something that takes the game off the board.
#[derive(Clone, Debug)]
enum Plan<R> {
    Start(R),
    Open(Arc<Document>),
    Game(usize),
    Quit,
}

/// What the front end must do about a request.
#[derive(Debug)]
#[non_exhaustive]
pub enum Response<R> {
    /// Nothing, but to put the desk's [`question`](Desk::question) if it has one.
    Waiting,
    /// Find out where to save, and send [`Request::SaveAs`] or [`Answer::Cancel`].
    NeedsName,
    /// Say that the file is written.
    Saved,
    /// Put this game on the board.
    Show(Scorebook<R>),
    /// Put this game on the board. It is from a file of several, which has just been opened.
    ShowFirst(Scorebook<R>),
    /// End the program.
    Quit,
}

/// Why a request came to nothing. The game and its file are as they were.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DeskError {
    /// A file cannot be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// One game cannot be read.
    #[error(transparent)]
    Game(#[from] GameError),
    /// One game cannot be played through.
    #[error(transparent)]
    Unplayable(#[from] UnplayableRecord),
    /// What was pasted looks like a FEN, and is refused.
    #[error("cannot start from that FEN: {0}.")]
    Fen(#[from] FenError),
    /// The file has only this many games.
    #[error("there is no such game: the file has {0}.")]
    NoSuchGame(usize),
    /// The desk's rules are not those of this game.
    #[error("{} cannot be played here.", .0.title())]
    NoSuchRules(Variant),
    /// A link came to a program that cannot follow it.
    #[error(
        "cannot play online: that takes a rookbook with the online feature. Use \
         `cargo run --features online`, or `cargo install --path . --features online`."
    )]
    Link,
}

type Handled<R> = Result<Response<R>, DeskError>;

impl<R: Recordable> Desk<R> {
    /// A desk with no file open. Given the position on the board, `fresh` says where
    /// a new game starts, so that rules which hold several games can stay with one.
    pub fn new(fresh: fn(&R) -> R) -> Desk<R> {
        Desk {
            document: Arc::default(),
            index: None,
            clean: Scorebook::default(),
            question: None,
            plan: None,
            fresh,
            keeping: None,
        }
    }

    /// Deals with a request, while `book` is the game on the board.
    ///
    /// # Errors
    /// If something cannot be read or written. Whatever was to follow is called off.
    pub fn handle(&mut self, request: Request, book: &Scorebook<R>) -> Handled<R> {
        let question = self.question.take();
        let handled = match request {
            Request::New => self.propose(Plan::Start((self.fresh)(book.position())), book),
            Request::NewOf(game) => match R::start_of(game) {
                Some(start) => self.propose(Plan::Start(start), book),
                None => Err(DeskError::NoSuchRules(game)),
            },
            Request::Paste(text) => self.paste(&text, book),
            Request::Open(path) => self.open(&path, book),
            Request::Opened(document) => self.propose(Plan::Open(document), book),
            Request::Game(index) if self.index == Some(index) => Ok(Response::Waiting),
            Request::Game(index) => self.propose(Plan::Game(index), book),
            Request::Quit => self.propose(Plan::Quit, book),
            Request::Save => self.save(book),
            Request::SaveAs(path) => self.save_as(path, book),
            Request::Answer(answer) => self.settle(question, answer, book),
        };
        if self.question.is_none() && !matches!(handled, Ok(Response::NeedsName)) {
            self.plan = None;
        }
        handled
    }

    /// Goes ahead with a plan, unless that would drop work. Then it asks first.
    fn propose(&mut self, plan: Plan<R>, book: &Scorebook<R>) -> Handled<R> {
        let would_drop = match plan {
            Plan::Game(_) => self.is_edited(book),
            Plan::Quit => self.is_unsaved(book) && !self.comes_back(book),
            Plan::Start(_) | Plan::Open(_) => self.is_unsaved(book),
        };
        if !would_drop {
            return self.carry_out(plan);
        }
        // Nobody should give up a game for one that then fails to open.
        self.clone().carry_out(plan.clone())?;
        self.plan = Some(plan);
        self.ask(Question::Unsaved(self.path().map(Path::to_owned)))
    }

    fn ask(&mut self, question: Question) -> Handled<R> {
        self.question = Some(question);
        Ok(Response::Waiting)
    }

    /// Acts on an answer. One that does not fit the question leaves it standing.
    fn settle(
        &mut self,
        question: Option<Question>,
        answer: Answer,
        book: &Scorebook<R>,
    ) -> Handled<R> {
        use Question::{Changed, Exists, Unsaved};
        match (question, answer) {
            (None, _) | (_, Answer::Cancel) => Ok(Response::Waiting),
            (Some(Unsaved(_)), Answer::Save) => self.save(book),
            (Some(Unsaved(_)), Answer::Discard) => self.discard(),
            (Some(Exists(path) | Changed(path)), Answer::Replace) => self.write(&path, book),
            (Some(Exists(_) | Changed(_)), Answer::Rename) => Ok(Response::NeedsName),
            (Some(question), _) => self.ask(question),
        }
    }

    fn discard(&mut self) -> Handled<R> {
        let plan = self.plan.take();
        if let Some(Plan::Quit) = plan {
            self.stop_keeping()?;
        }
        plan.map_or(Ok(Response::Waiting), |plan| self.carry_out(plan))
    }

    /// Whether the game has changed. Browsing is no change, nor is a move taken back.
    fn is_edited(&self, book: &Scorebook<R>) -> bool {
        book.sheet() != self.clean.sheet() || book.result() != self.clean.result()
    }

    /// Whether there is any work that is in no file.
    pub fn is_unsaved(&self, book: &Scorebook<R>) -> bool {
        self.document.is_modified() || self.is_edited(book)
    }

    /// What is waiting for a [`Request::Answer`].
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// The open file's games, as they were opened or last saved.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The open file, if there is one.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.document.path()
    }

    /// Which of its games is on the board, counting from 0.
    pub fn index(&self) -> Option<usize> {
        self.index
    }
}
