//! A scorebook made from a record, and the record that it gives back.

use std::sync::Arc;

use rookbook::board::{
    Color, Draw, Ending, Glyph, History, Move, MoveTree, Outcome, Ply, Record, Replay, Rules,
    Turns, Win,
};
use rookbook::chess::Position;
use rookbook::notation::{Notation, Seek};

use super::{Book, book, example, listed};
use crate::support::*;

/// A record of one line of moves, in which `--` is a null move.
fn record(moves: &str, result: &str) -> Record<Position> {
    let mut record = Record::new(Position::start());
    record.tags.push(("Result".to_owned(), result.to_owned()));
    let (mut node, mut position) = (MoveTree::ROOT, Position::start());
    for text in moves.split_whitespace() {
        let ply = position.read_move(text).map_or(Ply::Null, Ply::Move);
        match ply {
            Ply::Move(mv) => position.play(mv),
            Ply::Null => position = position.pass().unwrap(),
        }
        node = record.moves.add(node, ply);
    }
    record
}

/// The knights go out and back, until the game is this many plies long.
pub fn long_game(plies: usize) -> Book {
    let moves: Vec<&str> = ["Nf3", "Nf6", "Ng1", "Ng8"]
        .into_iter()
        .cycle()
        .take(plies)
        .collect();
    Book::open(record(&moves.join(" "), "1-0")).unwrap()
}

#[test]
fn notes_and_null_moves_are_listed_and_given_back() {
    let mut original = record("e4 -- d4", "*");
    let first = original.moves[MoveTree::ROOT].children()[0];
    original.moves[MoveTree::ROOT].notes.after = "A\n lesson".to_owned();
    original.moves[first].notes.after = "Best".to_owned();
    original.moves[first].notes.glyphs = vec![Glyph(1), Glyph(16), Glyph(250)];
    let mut game = Book::open(original.clone()).unwrap();
    assert_eq!(
        listed(&game),
        "{A lesson} 1. e4! ± $250 {Best} 1... -- 2. [d4]"
    );
    while game.undo() {}
    assert_eq!(game.record().moves[MoveTree::ROOT].children(), []);
    while game.redo() {}
    assert_eq!(game.record(), original);
}

#[test]
fn a_move_that_was_taken_back_leaves_no_trace_in_the_record() {
    let mut game = book("e4 e5");
    game.undo();
    game.play(game.read_move("c5").unwrap());
    assert!(!game.can_redo());
    assert_eq!(game.record(), record("e4 c5", "*"));
}

#[test]
fn an_illegal_move_is_refused_by_name() {
    let mut bad = record("", "*");
    bad.moves
        .add(MoveTree::ROOT, Ply::Move(Move::plain(sq("e2"), sq("e5"))));
    let error = Book::open(bad).unwrap_err().to_string();
    assert!(
        error.starts_with("e2e5 is not legal in the position rnbq"),
        "{error}"
    );
}

#[test]
fn an_old_game_plays_on_past_a_forced_draw_and_keeps_its_result() {
    let mut game = long_game(538);
    assert_eq!(
        game.result(),
        Some(Outcome::Win(Color::White, Win::Recorded))
    );
    assert_eq!(
        (game.record().tag("Result"), game.record().decision),
        (Some("1-0"), None)
    );
    game.seek(Seek::Listed(16));
    assert_eq!((game.outcome(), game.legal_moves().len()), (None, 20));
    let fresh = book(&"Nf3 Nf6 Ng1 Ng8 ".repeat(4));
    assert_eq!(
        fresh.outcome(),
        Some(Outcome::Draw(Draw::FivefoldRepetition))
    );
}

#[test]
fn the_result_tag_follows_the_main_line_wherever_the_view_is() {
    let tag = |game: &Book| game.record().tag("Result").unwrap().to_owned();
    assert_eq!(
        tag(&Book::open(record("f3 e5 g4 Qh4", "1-0")).unwrap()),
        "0-1"
    );
    let mut game = book("f3 e5 g4 d6 < Qh4");
    assert_eq!(tag(&game), "*", "the mate is in a variation");
    assert!(game.make_main());
    assert_eq!(listed(&game), "1. f3 e5 2. g4 [Qh4#] (2... d6)");
    game.seek(Seek::Start);
    assert_eq!(tag(&game), "0-1");

    let mut game = book("e4 <");
    game.conclude(Outcome::Draw(Draw::Agreement));
    let mut reopened = Book::open(game.record()).unwrap();
    assert_eq!(
        (tag(&reopened), reopened.result()),
        ("1/2-1/2".to_owned(), game.result())
    );
    reopened.undo();
    assert_eq!(
        (tag(&reopened), listed(&reopened)),
        ("*".to_owned(), "1. [e4]".to_owned())
    );
}

#[test]
fn browsing_and_pointing_copy_nothing_of_a_long_game() {
    let game = long_game(538);
    let stage = played(
        example::stage().with_rules(game.clone()),
        "key Home; hover e4; browse 300",
    );
    assert!(std::ptr::eq(stage.table().rules.tree(), game.tree()));
    assert!(Arc::ptr_eq(stage.table().rules.sheet(), game.sheet()));
}

#[test]
fn variations_may_nest_five_thousand_deep() {
    let mut deep = record("", "*");
    let (mut node, mut position) = (MoveTree::ROOT, Position::start());
    for _ in 0..5_000 {
        deep.moves.add(node, Ply::Null);
        node = deep.moves.add(node, Ply::Null);
        position = position.pass().unwrap();
    }
    let mut game = Book::open(deep.clone()).unwrap();
    assert!(game.seek(Seek::Listed(10_000)));
    assert_eq!((game.position(), game.record()), (&position, deep));
}

#[test]
fn no_move_is_read_once_the_game_is_decided() {
    let mut game = Book::default();
    game.conclude(Outcome::Draw(Draw::Agreement));
    let refusal = |text| game.read_move(text).unwrap_err().to_string();
    assert_eq!(refusal("e4"), "e4 is not legal: the game is over.");
    assert_eq!(refusal("e5"), "e5 is not legal: the game is over.");
    assert!(refusal("hello").contains("is not a move"));
}
