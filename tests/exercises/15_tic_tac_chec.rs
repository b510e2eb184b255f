use rookbook::notation::FromFen;
use rookbook::tic_tac_chec::TicTacChec;

use super::answer::*;

fn threatened(fen: &str) -> String {
    threats(&TicTacChec::from_fen(fen).unwrap()).to_string()
}

#[test]
fn a_piece_in_hand_threatens_an_empty_gap() {
    assert_eq!(threatened("pn2/4/4/PNB1 b"), "d1");
}

#[test]
fn but_not_one_that_is_blocked() {
    assert_eq!(threatened("pn2/4/4/PNBr b"), "");
}

#[test]
fn a_piece_on_the_board_must_be_able_to_get_there() {
    assert_eq!(threatened("pn1R/4/4/PNBr b"), "d1");
    assert_eq!(threatened("pnR1/4/4/PNB1 b"), "");
}

#[test]
fn the_side_to_move_has_chances_and_not_threats() {
    assert_eq!(threatened("pn2/b3/4/PNB1 w"), "");
}
