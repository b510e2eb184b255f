//! Tic Tac Chec as text, in files and in the program.

use std::io::Write;
use std::process::{Command, Stdio};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rookbook::board::{Ending, Record, Rules, Turns};
use rookbook::files::{Desk, Request, Response};
use rookbook::games::AnyPosition;
use rookbook::notation::{Format, FromFen, Notation, Recordable, Scorebook, Source, Variant};
use rookbook::tic_tac_chec::TicTacChec;

use super::game;

/// The program's standard output, or its standard error if it fails.
fn rookbook(line: &str, input: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rookbook"));
    command.args(line.split(' ')).stdin(Stdio::piped());
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = child.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    for (fen, cause) in [
        ("", "empty"),
        ("8/8/8/8/8/8/8/8", "needs 4 ranks"),
        ("4/4/5/4", "rank 2 needs 4 squares"),
        ("K3/4/4/4", "has no king"),
        ("NN2/4/4/4", "white has only one knight"),
        ("4/4/4/4 x", "w or b"),
        ("4/4/4/N3 b PNBRpnbr", "which is \"PBRpnbr\""),
        ("4/4/4/P3 b NBRpnbr --", "the headings"),
        ("4/4/4/4 w PNBRpnbr u-", "the headings"),
        ("P3/4/4/4 b NBRpnbr u-", "a4 faces off the board"),
        ("4/4/4/4 w PNBRpnbr -- 3", "white has 2 on the board, not 0"),
        ("4/4/4/4 w PNBRpnbr -- x", "move number"),
        ("4/4/4/4 w PNBRpnbr -- 1 1", "five fields"),
        ("4/4/4/PNBR w", "white has four in a row"),
    ] {
        let error = TicTacChec::from_fen(fen).unwrap_err().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}

#[test]
fn missing_fields_are_worked_out_from_the_board() {
    assert_eq!(game("4/4/4/4", "").fen(), "4/4/4/4 w PNBRpnbr -- 1");
    assert_eq!(game("P3/4/1p2/4", "").fen(), "P3/4/1p2/4 w NBRnbr dd 2");
    assert_eq!(game("P3/4/4/4", "").fen(), "P3/4/4/4 w NBRpnbr d- 4");
}

#[test]
fn a_refused_move_says_why() {
    let (opening, later) = ("3r/4/4/R3", "3n/1P2/1r2/R2B w Npb d- 9");
    for (fen, text, cause) in [
        (opening, "Ra2", "first three turns place a piece"),
        (opening, "N@d4", "placing never captures"),
        (opening, "N@e4", "the board has no e4"),
        (opening, "b2", "is placed by writing P@b2"),
        (opening, "Q@b2", "white has no queen in hand"),
        (opening, "O-O", "white has no king"),
        (opening, "what", "like N@b2"),
        (later, "B@c1", "white has no bishop in hand"),
        (later, "b4", "the pawn on b3 faces the other way"),
        (later, "b2", "the rook on b2 is in the way"),
        (later, "bxa2", "nothing on a2 to capture"),
        (later, "Ba4", "the pawn on b3 is in the way"),
        ("4/1P2/4/4 w", "b4=Q", "pawns are not promoted"),
    ] {
        let error = game(fen, "").read_move(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn the_program_plays_it() {
    let count = rookbook("perft 3 --game tic-tac-chec", "");
    assert_eq!(count.as_deref(), Ok("161280\n"));
    let won = rookbook(
        "show --game tic-tac-chec P@a1 P@a4 N@b1 N@b4 B@c1 B@c4 R@d1",
        "",
    );
    assert!(
        won.unwrap()
            .ends_with("legal:\nstatus: four in a row\nresult: 1-0\n")
    );
    let talk = rookbook("term --game tic-tac-chec", "N@b2\nfen\nnew\nfen\n").unwrap();
    assert!(
        talk.contains("4/4/1N2/4 b PBRpnbr -- 1\n") && talk.contains("4/4/4/4 w PNBRpnbr -- 1\n")
    );
    let reply = rookbook("term --game tic-tac-chec --computer white", "fen\n").unwrap();
    assert!(reply.contains("Black to move"), "{reply}");
    let mismatch = rookbook("show --game chess --fen 4/4/4/4", "").unwrap_err();
    assert!(mismatch.contains("needs 8 ranks"));
}

#[test]
fn one_file_may_hold_both_games() {
    let pgn = "[Variant \"tictacchec\"]\n\n1. N@b2 P@c1 *\n\n[Event \"?\"]\n\n1. e4 *\n";
    let save = rookbook("convert - --to json", pgn).unwrap();
    assert!(save.contains("\"game\": \"tic-tac-chec\"") && save.contains("\"game\": \"chess\""));
    let again = rookbook("convert - --to pgn", &save).unwrap();
    let ends = rookbook("convert - --to fen", &again).unwrap();
    assert!(
        ends.starts_with("4/4/1N2/2p1 w PBRnbr -u 2\nrnbqkbnr/"),
        "{ends}"
    );
    let illegal = rookbook("convert - --to fen", &pgn.replace("c1", "b2")).unwrap_err();
    assert!(
        illegal.contains("P@b2 is not legal after 1. N@b2"),
        "{illegal}"
    );
}

#[test]
fn new_game_offers_both() {
    let (mut desk, book) = (Desk::new(AnyPosition::clone), Scorebook::default());
    for &variant in Variant::ALL {
        let Ok(Response::Show(new)) = desk.handle(Request::NewOf(variant), &book) else {
            panic!("there is no new game of {variant}");
        };
        assert_eq!(new.position().variant(), variant);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_game_keeps_its_pieces_and_reads_back(choices in prop::collection::vec(0..720usize, 60)) {
        let mut book = Scorebook::new(AnyPosition::start(Variant::TicTacChec));
        for choice in choices {
            let moves = book.legal_moves();
            prop_assert_eq!(moves.is_empty(), book.outcome().is_some());
            let Some(&mv) = moves.get(choice % moves.len().max(1)) else { break };
            prop_assert_eq!(book.read_move(&book.write_move(mv)), Ok(mv));
            prop_assert_eq!(book.read_move(&mv.to_string()), Ok(mv));
            book.play(mv);
            prop_assert_eq!(book.pieces().count(), 8);
            prop_assert_eq!(&AnyPosition::from_fen(&book.fen())?, book.position());
        }
        for format in [Format::Pgn, Format::Json] {
            let source = Source::new(&book.record(), format);
            prop_assert!(source.is::<TicTacChec>());
            let record: Record<AnyPosition> = source.read()?;
            let reopened = Scorebook::open(record)?;
            prop_assert_eq!((reopened.fen(), reopened.result()), (book.fen(), book.result()));
        }
    }

    #[test]
    fn any_text_is_read_or_refused(fen in "([1-4PNprK]{1,3}/){3}[1-4Bb] [wb] [PNBRpnbr-]{0,8} [ud–-]{0,2} [0-9]") {
        if let Ok(position) = TicTacChec::from_fen(&fen) {
            prop_assert_eq!(TicTacChec::from_fen(&position.fen()), Ok(position));
        }
    }
}
