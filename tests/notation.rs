//! Moves and FENs as people type them, and what they are told when they are wrong.

use rookbook::board::Rules;
use rookbook::chess::Position;
use rookbook::notation::{FromFen, MoveError, Notation};

const TWINS: &str = "4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1";
const PAWN_OR_BISHOP: &str = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1";
const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES: &str = "8/1P6/8/7k/8/8/8/K7 w - - 0 1";

fn at(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

fn after(moves: &str) -> Position {
    let mut position = Position::start();
    for text in moves.split_whitespace() {
        position.play(position.read_move(text).unwrap());
    }
    position
}

/// Asserts that each of the comma-separated spellings is read as `san`.
#[track_caller]
fn reads(position: &Position, spellings: &str, san: &str) {
    for text in spellings.split(',') {
        let written = position.read_move(text).map(|mv| position.write_move(mv));
        assert_eq!(written.as_deref(), Ok(san), "reading {text:?}");
    }
}

#[track_caller]
fn error(position: &Position, text: &str) -> String {
    position.read_move(text).unwrap_err().to_string()
}

#[test]
fn a_pinned_twin_needs_no_telling_apart() {
    reads(&at(TWINS), "Nc3,Nbc3,Nb1c3", "Nc3");
    assert_eq!(
        error(&at(TWINS), "Nec3"),
        "Nec3 is not legal: that piece is pinned by the rook on e8."
    );
}

#[test]
fn twins_are_told_apart_by_file_then_rank_then_both() {
    let queens = at("8/8/1k6/8/4Q2Q/8/8/K6Q w");
    reads(&queens, "e4e1", "Qee1");
    reads(&queens, "h1e1", "Q1e1");
    reads(&queens, "h4e1", "Qh4e1");
}

#[test]
fn case_matters_only_where_it_must() {
    reads(&at(PAWN_OR_BISHOP), "bxc3,bc3,b2c3,B2C3,♙xc3,Pxc3", "bxc3");
    reads(&at(PAWN_OR_BISHOP), "Bxc3,Bc3,♗c3,bdc3", "Bxc3");
    reads(&after(""), "nf3,NF3,G1F3", "Nf3");
    reads(&after(""), "b4,B4", "b4");
    reads(&after("e4 e5"), "bc4,BC4", "Bc4");
    reads(&after("b4 a6 e4 h6"), "bb5", "Bb5");
}

#[test]
fn coordinates_are_never_taken_for_a_bishop() {
    let position = at("4k3/8/8/8/8/8/8/1RB1K3 w");
    assert_eq!(
        error(&position, "b1d2"),
        "b1d2 is not legal: the rook on b1 does not move that way."
    );
}

#[test]
fn castling_has_many_spellings() {
    reads(
        &at(CASTLES),
        "O-O,0-0,o-o,OO,O–O,e1g1,e1h1,Ke1-g1,Kg1,O-O!",
        "O-O",
    );
    reads(&at(CASTLES), "O-O-O,0-0-0+,ooo,e1c1,e1a1", "O-O-O");
    // A king that could step to g1 is not castling.
    assert!(at("4k3/8/8/8/8/8/8/5K1R w").read_move("O-O").is_err());
}

#[test]
fn a_promotion_must_name_its_piece() {
    reads(&at(PROMOTES), "b8Q,b8=Q,b8q,b7b8q,b8(Q),b8/Q,b8=♕", "b8=Q");
    reads(&at(PROMOTES), "b8=n", "b8=N");
    reads(&at(PROMOTES), "b8b,b7b8b", "b8=B");
    assert_eq!(
        error(&at(PROMOTES), "b8"),
        "b8 promotes the pawn, but to which piece? Write b8=Q, b8=N, b8=R or b8=B."
    );
    for (position, text) in [
        (at(PROMOTES), "b8=K"),
        (at(PROMOTES), "b8=P"),
        (after(""), "e4=Q"),
    ] {
        assert!(
            error(&position, text).contains("only a pawn on the last rank"),
            "{text}"
        );
    }
}

#[test]
fn figurines_long_forms_and_decorations_are_read() {
    reads(
        &after(""),
        "♘f3,♞f3,♘\u{fe0e}f3, Nf3 ,1.Nf3,1. Nf3!?,N-f3",
        "Nf3",
    );
    reads(
        &after("d4 e5"),
        "d4xe5,de5,dxe5,d4:e5,d×e5,de5:,xe5,d4 e5",
        "dxe5",
    );
    reads(&after("d4 e5"), "Ng1-f3,g1f3,g1-f3", "Nf3");
    reads(&after("e4 a6 e5 d5"), "exd6,exd6 e.p.,exd6ep,e5d6", "exd6");
    reads(
        &after("f3 e5 g4"),
        "Qh4,Qh4+,Qh4++,2... Qh4#,Qh4 mate",
        "Qh4#",
    );
}

#[test]
fn a_bare_square_is_never_a_capture() {
    assert_eq!(
        error(&after("d4 e5"), "e5"),
        "e5 is not legal: the pawn on e2 does not move that way."
    );
}

#[test]
fn the_three_kinds_of_error_are_told_apart() {
    let position = after("d4 d5 Nf3 Nf6");
    for text in [
        "", "hello", "e9", "i4", "Nf", "O", "O-O-O-O", "Zf3", "e2e4e5", "é4",
    ] {
        assert!(
            matches!(position.read_move(text), Err(MoveError::Syntax { .. })),
            "{text}"
        );
    }
    assert!(matches!(
        position.read_move("Ke3"),
        Err(MoveError::Illegal { .. })
    ));
    assert_eq!(
        error(&position, "Nd2"),
        "Nd2 is ambiguous: the knights on b1 and f3 can both go there. Write Nbd2 or Nfd2."
    );
}

#[test]
fn an_illegal_move_is_given_its_reason() {
    let cases = [
        (after(""), "Bc4", "the pawn on e2 is in the way"),
        (after(""), "bc4", "the pawn on e2 is in the way"),
        (after(""), "Nd2", "the pawn on d2 is in the way"),
        (after(""), "Nd4", "no white knight can reach d4"),
        (after(""), "exd3", "there is nothing on d3 to capture"),
        (after(""), "e4e5", "white has no piece on e4"),
        (after(""), "Nhf3", "white has no knight on the h-file"),
        (after(""), "N@f3", "white has no knight in hand"),
        (after(""), "Nf6", "it is white's turn"),
        (after(""), "e7e5", "it is white's turn"),
        (after("e4"), "d4", "it is black's turn"),
        (after(""), "O-O", "the bishop on f1 is in the way"),
        (
            after("e4 e6 d4 Bb4"),
            "a3",
            "the king would still be in check from the bishop on b4",
        ),
        (
            at("4k3/8/8/8/8/8/r7/4K3"),
            "Ke2",
            "the king would be in check from the rook on a2",
        ),
        (
            at("4kr2/8/8/8/8/8/8/4K2R w K"),
            "O-O",
            "the king may not castle through check from the rook on f8",
        ),
        (
            at("4kr2/8/8/8/8/8/8/4K2R w K"),
            "e1h1",
            "the king may not castle through check from the rook on f8",
        ),
        (
            at("k3r3/8/8/8/8/8/8/4K2R w K"),
            "O-O",
            "the king may not castle out of check from the rook on e8",
        ),
        (
            at("4k1r1/8/8/8/8/8/8/4K2R w K"),
            "O-O",
            "the king would be in check from the rook on g8",
        ),
        (
            at("4k3/8/8/8/8/8/8/4K2R w -"),
            "O-O",
            "the right to castle kingside is gone",
        ),
        (
            at("4k3/8/8/8/8/8/4K3/R7 w -"),
            "O-O-O",
            "the right to castle queenside is gone",
        ),
        (after("f3 e5 g4 Qh4"), "a3", "the game is over"),
    ];
    for (position, text, reason) in cases {
        assert_eq!(
            error(&position, text),
            format!("{text} is not legal: {reason}.")
        );
    }
}

#[test]
fn a_loose_fen_is_read_and_written_canonically() {
    for fen in [
        "4k3/8/8/8/8/8/8/R3K3",
        "4k3/8/8/8/8/8/8/R3K3 w",
        "  4k3/8/8/8/8/8/8/R3K3   w\t-  - ",
        "4k3/8/8/8/8/8/8/R3K3 w - - 0 0",
        "\u{feff}\"4k3/8/8/8/8/8/8/R3K3 W – – 0 1\"\r\n",
        "4k3/44/8/8/8/8/8/R3K3/",
    ] {
        assert_eq!(at(fen).fen(), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "{fen:?}");
    }
    assert_eq!(at("r3k2r/8/8/8/8/8/8/R3K2R w qkHA").fen(), CASTLES);
}

#[test]
fn impossible_rights_are_dropped() {
    assert_eq!(
        at("4k3/8/8/8/8/8/8/R3K3 w KQkq c6 0 1").fen(),
        "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"
    );
    let en_passant = |fen: &str| at(fen).setup().en_passant.map(String::from);
    assert_eq!(
        en_passant("4k3/8/8/3pP3/8/8/8/4K3 w - d6").as_deref(),
        Some("d6")
    );
    for fen in [
        "4k3/8/8/3pP3/8/8/8/4K3 b - d6",
        "4k3/3n4/8/3pP3/8/8/8/4K3 w - d6",
        "4k3/8/3n4/3pP3/8/8/8/4K3 w - d6",
        "4k3/8/8/3nP3/8/8/8/4K3 w - d6",
        "4k3/8/8/8/3pP3/8/8/4K3 w - d5",
    ] {
        assert_eq!(en_passant(fen), None, "{fen}");
    }
}

#[test]
fn a_bad_fen_is_refused_with_its_own_cause() {
    for (fen, cause) in [
        ("", "the FEN is empty"),
        (
            "8/8/8/8/8/8/8/K6K w",
            "white has more than one king (a1 h1)",
        ),
        ("8/8/8/8/8/8/8/K7 w", "black has no king"),
        (
            "k7/8/8/8/8/8/8/R3K3 w",
            "black is in check when it is not black's turn",
        ),
        ("8/8/8/8/8/8/8/Kk6 w", "black is in check"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "there is a pawn on a8"),
        ("4k3/7/8/8/8/8/8/4K3 w", "rank 7 needs 8 squares, not 7"),
        ("4k3/9/8/8/8/8/8/4K3 w", "rank 7 needs 8 squares, not 9"),
        ("4k3/8/8/4K3 w", "needs 8 ranks with / between them, not 4"),
        ("4k3/8/8/8/8/8/8/4X3 w", "'X' is neither a piece"),
        ("4k3/8/8/8/8/8/8/4K3 x", "the side to move is w or b"),
        ("4k3/8/8/8/8/8/8/4K3 w X", "castling rights are"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", "the en passant field"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1", "the half-move clock"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "the move number"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", "ends after six fields"),
    ] {
        let error = Position::from_fen(fen).unwrap_err().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}
