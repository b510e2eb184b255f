use std::fs;

use super::answer::*;

const GAMES: &str = r#"
[White "Morphy, Paul"] 1. e4 *
[Event "Morphy Memorial"] 1. d4 *
[Black "Morphy, Paul"] 1. Ke5 {not legal} *
"#;

#[test]
fn it_takes_a_players_games_with_either_colour_even_unreadable_ones() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    fs::write(&path, GAMES).unwrap();
    assert_eq!(extract(&path, "Morphy", &path).unwrap(), 2);
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains("1. e4") && text.contains("1. Ke5 {not legal}"));
    assert!(!text.contains("1. d4"));
}

#[test]
fn a_failure_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let to = folder.path().join("old.pgn");
    fs::write(&to, "1. c4").unwrap();
    assert!(extract(&folder.path().join("none.pgn"), "Morphy", &to).is_err());
    assert_eq!(fs::read_to_string(to).unwrap(), "1. c4");
}
