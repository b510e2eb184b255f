use rookbook::chess::FastPosition;
use rookbook::notation::FromFen;

use super::answer::*;

fn found_in(fen: &str) -> String {
    discoverers(&FastPosition::from_fen(fen).unwrap()).to_string()
}

#[test]
fn a_knight_in_front_of_its_rook_is_one() {
    assert_eq!(found_in("4k3/8/8/8/4N3/8/8/K3R3 w"), "e4");
}

#[test]
fn a_queen_can_lie_in_wait_on_a_diagonal() {
    assert_eq!(found_in("4k3/8/2R5/8/Q3N3/8/8/K3R3 w"), "c6 e4");
}

#[test]
fn two_pieces_in_the_way_are_one_too_many() {
    assert_eq!(found_in("4k3/8/4B3/8/4N3/8/8/K3R3 w"), "");
}

#[test]
fn an_enemy_in_the_way_is_pinned_and_no_discoverer() {
    assert_eq!(found_in("4k3/8/8/8/4n3/8/8/K3R3 w"), "");
}

#[test]
fn a_bishop_is_no_threat_along_a_file() {
    assert_eq!(found_in("4k3/8/8/8/4N3/8/8/K3B3 w"), "");
}

#[test]
fn only_the_side_to_move_counts() {
    assert_eq!(found_in("r3k3/8/n7/8/4N3/8/8/K3R3 b"), "a6");
}
