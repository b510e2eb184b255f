//! Finding the move that two sets of rules disagree about.

use rookbook::board::{Move, Turns};

/// A line of at most `depth` moves, of which both games allow all but the last, and
/// exactly one of them allows the last. There is none if they agree that far.
pub fn disagreement(a: &impl Turns, b: &impl Turns, depth: u8) -> Option<Vec<Move>> {
    if depth == 0 {
        return None;
    }
    let (ours, theirs) = (a.legal_moves(), b.legal_moves());
    let is_disputed = |mv: &&Move| ours.contains(mv) != theirs.contains(mv);
    if let Some(&mv) = ours.iter().chain(&theirs).find(is_disputed) {
        return Some(vec![mv]);
    }
    ours.into_iter().find_map(|mv| {
        let (mut a, mut b) = (a.clone(), b.clone());
        a.play(mv);
        b.play(mv);
        let mut line = disagreement(&a, &b, depth - 1)?;
        line.insert(0, mv);
        Some(line)
    })
}
