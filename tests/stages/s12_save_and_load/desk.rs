//! Nothing is dropped or overwritten unasked.

use super::*;

const CHANGE: &str = "file open @/two.pgn; key Enter; drag e7 e5";

/// The scene after a script, and what is then in `two.pgn`.
fn with_two_games(script: &str) -> (Scene, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.pgn");
    fs::write(&path, TWO_GAMES).unwrap();
    let scene = within(folder.path(), example::stage(), script);
    (scene, fs::read_to_string(path).unwrap())
}

#[test]
fn every_way_of_leaving_a_changed_game_asks() {
    let ways = [
        "button new",
        "file open @/two.pgn",
        "file paste 1. c4",
        "file next",
        "file quit",
    ];
    for way in ways {
        let (scene, _) = with_two_games(&format!("{CHANGE}; {way}"));
        assert_eq!(scene.fact("dialog"), Some("Save the changes to two.pgn?"));
        let (scene, _) = with_two_games(&format!("{CHANGE}; {way}; key Escape"));
        assert_eq!(scene.fact("moves"), Some("1. e4 [e5]"), "{way}");
        let (_, file) = with_two_games(&format!("{CHANGE}; {way}; file answer discard"));
        assert_eq!(file, TWO_GAMES, "{way}");
        let (scene, file) = with_two_games(&format!("{CHANGE}; {way}; key Enter"));
        assert!(file.contains("1. e4 e5") && file.contains("1.d4   {as typed}"));
        assert_eq!(scene.fact("dialog"), None, "{way}");
    }
}

#[test]
fn opening_the_same_file_shows_what_was_just_saved() {
    let (scene, _) = with_two_games(&format!("{CHANGE}; file open @/two.pgn; key Enter"));
    assert_eq!(scene.fact("moves"), Some("1. e4 [e5]"));
}

#[test]
fn a_failed_save_says_why_and_calls_off_the_quit() {
    let (scene, _) = with_two_games("drag e2 e4; file quit; key Enter; file save @/no/a.pgn");
    assert!(scene.fact("detail").unwrap().starts_with("Cannot write"));
    assert_eq!(
        (scene.fact("unsaved"), scene.fact("wants")),
        (Some("yes"), None)
    );
}

#[test]
fn a_new_game_is_never_saved_over_the_last() {
    let (scene, file) = with_two_games(&format!("{CHANGE}; file save; button new; file save"));
    assert_eq!(scene.fact("wants"), Some("name"));
    assert!(file.contains("1. e4 e5"));
}

#[test]
fn an_offer_of_a_draw_does_not_follow_to_the_next_game() {
    let (scene, _) = with_two_games("file open @/two.pgn; key Enter; button draw; file next");
    assert_eq!(
        (scene.fact("game"), scene.fact("offer")),
        (Some("2 of 2"), None)
    );
}

#[test]
fn a_file_of_another_kind_or_of_a_gigabyte_is_named_as_such() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::write(at("a"), b"PK\x03\x04\0\0").unwrap();
    fs::write(at("b"), b"").unwrap();
    fs::File::create(at("c")).unwrap().set_len(1 << 30).unwrap();
    for (name, words) in [("a", "zip"), ("b", "empty"), ("c", "limit of 100 MB")] {
        let script = format!("drag e2 e4; file open @/{name}");
        let scene = within(folder.path(), example::stage(), &script);
        assert!(scene.fact("detail").unwrap().contains(words), "{words}");
        assert_eq!(scene.fact("moves"), Some("1. [e4]"));
    }
}
