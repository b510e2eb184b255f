//! The game in progress. Nothing is done on dropping a desk, so a drop is as good as a kill.

use std::fs;
use std::path::Path;

use rookbook::files::Desk;
use rookbook::notation::Scorebook;

use super::*;

/// Starts a window: its desk, the moves brought back, and any messages.
fn start(folder: &Path) -> (Desk<Position>, Option<String>, Vec<String>) {
    let mut desk = Desk::new(|_| Position::start());
    let resumed = desk.resume(folder, None).unwrap();
    let moves = resumed.game.map(|book| movetext(&book.record()));
    (desk, moves, resumed.messages)
}

fn book(moves: &str) -> Scorebook<Position> {
    Scorebook::open(record(moves)).unwrap()
}

#[test]
fn the_game_comes_back_until_a_new_one_is_begun() {
    let _alone = no_spawning();
    let state = tempfile::tempdir().unwrap();
    let folder = state.path().join("not/made/yet");
    start(&folder).0.keep(&book("1. e4")).unwrap();
    assert_eq!(start(&folder).1.unwrap(), "1. e4 *");
    start(&folder).0.keep(&Scorebook::default()).unwrap();
    assert_eq!(start(&folder).1, None);
}

#[test]
fn two_windows_at_once_lose_neither_game() {
    let _alone = no_spawning();
    let state = tempfile::tempdir().unwrap();
    let (mut first, ..) = start(state.path());
    first.keep(&book("1. e4")).unwrap();
    let (mut second, game, _) = start(state.path());
    assert_eq!(game, None);
    second.keep(&book("1. d4")).unwrap();
    drop((first, second));
    let mut found = [start(state.path()), start(state.path())].map(|(_, game, _)| game.unwrap());
    found.sort();
    assert_eq!(found, ["1. d4 *", "1. e4 *"]);
}

#[test]
fn a_corrupt_file_is_set_aside_with_a_message() {
    let _alone = no_spawning();
    let state = tempfile::tempdir().unwrap();
    for (number, damaged) in [(1, "{\"format\": \"rook"), (2, ""), (3, "1. e5")] {
        fs::write(state.path().join("game-1.json"), damaged).unwrap();
        let (_, game, messages) = start(state.path());
        let aside = format!("game-1.damaged-{number}");
        assert_eq!((game, messages.len()), (None, 1));
        says(&messages[0], &aside);
        assert_eq!(
            fs::read_to_string(state.path().join(aside)).unwrap(),
            damaged
        );
    }
}

#[test]
fn a_game_for_other_rules_is_left_for_them() {
    let state = tempfile::tempdir().unwrap();
    let save = file_of(&games("1. e4"), Format::Json).replace("chess", "shogi");
    let path = state.path().join("game-1.json");
    fs::write(&path, &save).unwrap();
    let (mut desk, game, messages) = start(state.path());
    desk.keep(&book("1. d4")).unwrap();
    assert_eq!((game, messages), (None, vec![]));
    assert_eq!(fs::read_to_string(path).unwrap(), save);
}
