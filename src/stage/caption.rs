//! The state of the game in one line, to go under the board.

use super::Scene;

/// Sums up a scene's facts: `Bb5+ · Black to move, in check`.
pub fn caption(scene: &Scene) -> String {
    let turn = scene.fact("turn").map(|side| match scene.fact("check") {
        Some(_) => format!("{side} to move, in check"),
        None => format!("{side} to move"),
    });
    let state = scene.fact("outcome").map(str::to_owned).or(turn);
    let claim = scene
        .fact("claim")
        .map(|draw| format!("a draw may be claimed: {draw}"));
    let offer = scene
        .fact("offer")
        .map(|side| format!("{side} offers a draw (Draw again accepts)"));
    let sentences = [state, claim, offer]
        .into_iter()
        .flatten()
        .map(|text| capitalised(&text));
    let last_move = scene.fact("san").map(str::to_owned);
    let parts: Vec<String> = last_move.into_iter().chain(sentences).collect();
    parts.join(" · ")
}

/// The same words, fit to start a sentence.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().map(|letter| letter.to_ascii_uppercase());
    first.into_iter().chain(letters).collect()
}
