use rookbook::chess::KingSafety;
use rookbook::notation::FromFen;

use super::answer::*;

fn solve(fen: &str, moves: u32) -> Option<String> {
    mate_in(&KingSafety::from_fen(fen).unwrap(), moves).map(|mv| mv.to_string())
}

#[test]
fn either_side_can_mate_in_one() {
    assert_eq!(
        solve("6k1/5ppp/8/8/8/8/8/R3K3 w", 1).as_deref(),
        Some("a1a8")
    );
    assert_eq!(
        solve("r3k3/8/8/8/8/8/5PPP/6K1 b", 1).as_deref(),
        Some("a8a1")
    );
}

#[test]
fn nobody_mates_in_no_moves() {
    assert_eq!(solve("6k1/5ppp/8/8/8/8/8/R3K3 w", 0), None);
}

#[test]
fn a_check_with_a_way_out_is_not_mate() {
    assert_eq!(solve("6k1/5pp1/7p/8/8/8/8/R3K3 w", 1), None);
}

#[test]
fn a_mate_in_two_may_start_with_a_sacrifice() {
    let problem = "kbK5/pp6/1P6/8/8/8/8/R7 w";
    assert_eq!(solve(problem, 1), None);
    assert_eq!(solve(problem, 2).as_deref(), Some("a1a6"));
}

#[test]
fn stalemate_is_not_mate() {
    assert_eq!(solve("k7/8/1K6/8/8/8/8/2B5 w", 2), None);
}
