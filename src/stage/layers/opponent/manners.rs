//! What the board's commands mean when only one of the players is a person.

use super::Opponent;
use super::question::Ask;
use crate::board::{Color, Draw, Ending, History, Outcome, Turns, Win};
use crate::notation::{Notation, Scorebook, Seek};
use crate::search::{Score, Searchable, Thought};
use crate::stage::{Command, Flow, Input, Table};

/// This far behind, the computer is glad of a draw at any time.
const WORSE: Score = Score(-100);
/// With no more of a lead than this, it agrees once the game has been played out.
const LEVEL: Score = Score(25);
/// A game has been played out after this many moves, or with this few pieces left.
const PLAYED_OUT: (u32, usize) = (30, 10);

impl Opponent {
    /// Sees to it that the player acts for their own side only. The computer has `side`.
    pub(super) fn mind<R: Searchable + Notation>(
        &mut self,
        side: Color,
        input: &Input,
        table: &mut Table<Scorebook<R>>,
    ) -> Flow {
        let book = &mut table.rules;
        // Once the game is over, anyone may try what might have been.
        let is_ours = book.turn() == side && book.result().is_none();
        match *input {
            Input::PickedUp(from) | Input::Propose { from, .. }
                if is_ours && book.is_on_turn(from) =>
            {
                return hands_off(side, table);
            }
            Input::Play(_) if is_ours => return hands_off(side, table),
            Input::Command(Command::Undo) => skip_back(side, book),
            Input::Command(Command::Redo) if book.redo() => {
                if book.turn() == side {
                    book.redo();
                }
                return settled(table);
            }
            Input::Command(Command::Resign) => {
                book.conclude(Outcome::Win(side, Win::Resignation));
                return settled(table);
            }
            Input::Command(Command::Draw) => {
                book.seek(Seek::End);
                match book.claim() {
                    Some(draw) => book.conclude(Outcome::Draw(draw)),
                    None => self.ask(Ask::Draw, book),
                }
                return settled(table);
            }
            _ => {}
        }
        Flow::Pass
    }

    /// Starts to look for a hint, if the player has a move to make.
    pub(super) fn give_hint<R: Searchable + Notation>(
        &mut self,
        table: &mut Table<Scorebook<R>>,
    ) -> Flow {
        let book = &table.rules;
        if book.outcome().is_some() {
            return say("There is no move to hint at: the game is over", table);
        }
        if self.side == Some(book.turn()) && book.result().is_none() {
            return say("A hint must wait for your turn", table);
        }
        self.ask(Ask::Hint, book);
        Flow::Pass
    }

    /// Accepts or declines a draw, given what the side to move should think of the game.
    pub(super) fn answer_offer<R: Searchable + Notation>(
        &self,
        thought: &Thought,
        table: &mut Table<Scorebook<R>>,
    ) {
        let book = &mut table.rules;
        let score = if self.is_to_move(book) {
            thought.score
        } else {
            -thought.score
        };
        let position = Ask::Draw.position(book);
        // Where captured pieces come back, there being few of them says nothing.
        let is_thin = position.pieces().count() <= PLAYED_OUT.1 && !position.shape().trays;
        let is_played_out = is_thin || Ask::Draw.situation(book).moves_made() >= PLAYED_OUT.0;
        if score <= WORSE || score <= LEVEL && is_played_out {
            book.conclude(Outcome::Draw(Draw::Agreement));
            settled(table);
        } else {
            say("The computer declines the draw", table);
        }
    }
}

/// Takes back all that would leave the computer to move, so that the undo which follows
/// ends on the player's turn.
fn skip_back<R: Searchable + Notation>(side: Color, book: &mut Scorebook<R>) {
    let mut earlier = book.clone();
    while earlier.undo() && earlier.turn() == side && !earlier.is_browsing() {
        *book = earlier.clone();
    }
}

fn hands_off<R: Searchable + Notation>(side: Color, table: &mut Table<Scorebook<R>>) -> Flow {
    (table.held, table.selected) = (None, None);
    match table.rules.branch() {
        Some(_) => say(
            "Make this the main line, and the computer will reply",
            table,
        ),
        None => say(&format!("The computer plays {side}"), table),
    }
}

fn say<R: Searchable + Notation>(text: &str, table: &mut Table<Scorebook<R>>) -> Flow {
    table.send(Input::Say(text.to_owned()));
    Flow::Stop
}

/// The command has been obeyed. Whatever was selected belongs to the game as it was.
fn settled<R: Searchable + Notation>(table: &mut Table<Scorebook<R>>) -> Flow {
    table.send(Input::Cancel);
    Flow::Stop
}
