use super::answer::*;

fn moves(board: &str, from: &str, to: &str) -> Option<usize> {
    fewest_moves(
        &board.parse().unwrap(),
        from.parse().unwrap(),
        to.parse().unwrap(),
    )
}

#[test]
fn a_piece_is_no_moves_from_its_own_square() {
    assert_eq!(moves("8/8/8/8/8/8/8/N7", "a1", "a1"), Some(0));
}

#[test]
fn a_knight_is_slow_even_to_its_neighbour() {
    assert_eq!(moves("8/8/8/8/8/8/8/N7", "a1", "b3"), Some(1));
    assert_eq!(moves("8/8/8/8/8/8/8/N7", "a1", "b2"), Some(4));
    assert_eq!(moves("8/8/8/8/8/8/8/N7", "a1", "h8"), Some(6));
}

#[test]
fn a_bishop_never_changes_colour() {
    assert_eq!(moves("8/8/8/8/8/8/8/B7", "a1", "c1"), Some(2));
    assert_eq!(moves("8/8/8/8/8/8/8/B7", "a1", "b1"), None);
}

#[test]
fn a_pawn_has_one_double_step_and_no_way_back() {
    assert_eq!(moves("8/8/8/8/8/8/4P3/8", "e2", "e8"), Some(5));
    assert_eq!(moves("8/8/8/8/8/8/4P3/8", "e2", "e1"), None);
}

#[test]
fn only_the_last_move_may_capture() {
    assert_eq!(moves("8/8/8/8/p7/8/8/R7", "a1", "a4"), Some(1));
    assert_eq!(moves("8/8/8/8/p7/8/8/R7", "a1", "a8"), Some(3));
}

#[test]
fn an_empty_square_goes_nowhere() {
    assert_eq!(moves("8/8/8/8/8/8/8/8", "a1", "a2"), None);
}
