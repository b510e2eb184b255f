use rookbook::chess::Position;
use rookbook::notation::{FromFen, Notation};

use super::answer::*;

fn said(text: &str) -> String {
    let position = Position::from_fen("7k/1P6/6K1/3pP3/8/5n2/8/R5N1 w - d6").unwrap();
    spoken(&position, position.read_move(text).unwrap())
}

#[test]
fn a_move_names_its_piece_and_both_squares() {
    assert_eq!(said("Ne2"), "knight g1 to e2");
    assert_eq!(said("Nxf3"), "knight g1 takes f3");
}

#[test]
fn a_pawns_special_moves_are_spelt_out() {
    assert_eq!(said("exd6"), "pawn e5 takes d6 en passant");
    assert_eq!(said("b8=N"), "pawn b7 to b8 and becomes a knight");
}

#[test]
fn mate_is_announced() {
    assert_eq!(said("Ra8"), "rook a1 to a8, checkmate");
}

#[test]
fn castling_names_its_wing_and_may_give_check() {
    let position = Position::from_fen("5k2/8/8/8/8/8/8/R3K2R w KQ").unwrap();
    let said = |text: &str| spoken(&position, position.read_move(text).unwrap());
    assert_eq!(said("O-O"), "castles kingside, check");
    assert_eq!(said("O-O-O"), "castles queenside");
}
