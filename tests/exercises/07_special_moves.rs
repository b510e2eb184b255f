use rookbook::board::Move;
use rookbook::chess::{KingSafety, Position};
use rookbook::notation::FromFen;

use super::answer::*;

/// Black's only moves are with the d-pawn, and its double step allows en passant.
const EN_PASSANT: &str = "7k/3p1K2/6P1/4P3/8/8/8/8 b";

fn both(fen: &str) -> (KingSafety, Position) {
    (
        KingSafety::from_fen(fen).unwrap(),
        Position::from_fen(fen).unwrap(),
    )
}

fn written(line: Option<Vec<Move>>) -> String {
    let names: Vec<String> = line.iter().flatten().map(Move::to_string).collect();
    names.join(" ")
}

#[test]
fn rules_that_agree_have_no_disagreement() {
    let (old, new) = (KingSafety::start(), Position::start());
    assert_eq!(disagreement(&old, &new, 2), None);
}

#[test]
fn a_move_is_found_whichever_side_lacks_it() {
    let (old, new) = both("4k3/8/8/8/8/8/8/4K2R w K");
    assert_eq!(written(disagreement(&old, &new, 1)), "e1g1");
    assert_eq!(written(disagreement(&new, &old, 1)), "e1g1");
}

#[test]
fn the_line_leads_to_the_disputed_move() {
    let (old, new) = both(EN_PASSANT);
    assert_eq!(written(disagreement(&old, &new, 2)), "d7d5 e5d6");
}

#[test]
fn the_search_stops_at_its_depth() {
    let (old, new) = both(EN_PASSANT);
    assert_eq!(disagreement(&old, &new, 1), None);
    assert_eq!(disagreement(&old, &new, 0), None);
}
