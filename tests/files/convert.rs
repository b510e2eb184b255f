//! `rookbook convert`, run as a person runs it.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use super::document::on_disk;
use super::*;

const ONE_BAD: &str =
    "[Event \"A\"]\n1. e4 *\n\n[Event \"B\"]\n1. e5 *\n\n[Event \"C\"]\n1. d4 *\n";

/// Runs beside `a.pgn`, which is also standard input. Gives the status and both outputs.
fn convert(path: &Path, args: &str) -> (i32, String, String) {
    let _alone = no_spawning();
    let mut command = Command::new(env!("CARGO_BIN_EXE_rookbook"));
    command
        .current_dir(path.parent().unwrap())
        .stdin(File::open(path).unwrap());
    let ran = command
        .arg("convert")
        .args(args.split(' '))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        ran.status.code().unwrap(),
        text(ran.stdout),
        text(ran.stderr),
    )
}

#[test]
fn fen_gives_each_readable_game_a_line_and_reports_the_rest() {
    let (_folder, path) = on_disk(ONE_BAD);
    let (status, out, err) = convert(&path, "a.pgn --to fen");
    assert_eq!(status, 1);
    assert_eq!(
        out,
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n\
         rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1\n"
    );
    says(err, "a.pgn:5 (game 2): e5 is not legal at the start");
}

#[test]
fn standard_input_is_read() {
    let (_folder, path) = on_disk("1. e4 *");
    let (status, out, err) = convert(&path, "- --to json");
    assert_eq!(
        (status, outline(out), err),
        (0, vec!["1. e4 *".to_owned()], String::new())
    );
}

#[test]
fn converting_a_file_onto_itself_loses_no_game() {
    let (_folder, path) = on_disk(ONE_BAD);
    for to in ["pgn", "json", "pgn"] {
        assert_eq!(convert(&path, &format!("a.pgn --to {to} -o a.pgn")).0, 1);
        let after = games(fs::read(&path).unwrap());
        assert_eq!(
            (after.len(), after[1].text()),
            (3, "[Event \"B\"]\n1. e5 *")
        );
    }
}

#[test]
fn positions_are_not_written_over_their_games() {
    let (_folder, path) = on_disk(ONE_BAD);
    says(
        convert(&path, "a.pgn --to fen -o ./a.pgn").2,
        "would be lost",
    );
    assert_eq!(fs::read_to_string(path).unwrap(), ONE_BAD);
}

#[test]
fn input_that_breaks_off_leaves_the_output_as_it_was() {
    let save = file_of(&games(ONE_BAD), Format::Json);
    let cut = &save[..save.len() - 20];
    let (_folder, path) = on_disk(cut);
    says(convert(&path, "a.pgn --to pgn -o a.pgn").2, "cut short");
    assert_eq!(fs::read_to_string(path).unwrap(), cut);
}

#[test]
fn bad_input_and_bad_usage_have_their_own_statuses() {
    let (_folder, path) = on_disk("1. e4 *");
    for (args, status, cause) in [
        ("b.pgn --to pgn", 1, "cannot read b.pgn"),
        ("a.pgn --to pgn -o no/b.pgn", 1, "cannot write no/b.pgn"),
        ("a.pgn --to csv", 2, "csv"),
    ] {
        let ran = convert(&path, args);
        assert_eq!((ran.0, ran.1.as_str()), (status, ""));
        says(ran.2, cause);
    }
}
