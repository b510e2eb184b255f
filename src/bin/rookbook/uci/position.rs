//! The `position` command: where a game began, and every move since.

use rookbook::board::{Game, Move, Rules, Turns};
use rookbook::chess::FastPosition;
use rookbook::notation::FromFen;

/// Reads `startpos` or `fen FEN`, and then perhaps `moves e2e4 e7e5`.
pub fn read(words: &[&str]) -> Result<Game<FastPosition>, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let mut game = match parts.next().unwrap_or_default() {
        ["startpos"] => Game::default(),
        ["fen", fen @ ..] => {
            Game::from_fen(&fen.join(" ")).map_err(|error| format!("bad FEN: {error}"))?
        }
        _ => return Err("write position startpos, or position fen FEN".to_owned()),
    };
    for word in parts.next().unwrap_or_default() {
        // The position is asked and not the game, since a GUI may play on in a dead draw.
        game.play(read_move(word, game.position())?);
    }
    Ok(game)
}

/// A legal move in coordinates, which is the only way that UCI writes one.
pub fn read_move(word: &str, position: &FastPosition) -> Result<Move, String> {
    let mut moves = position.legal_moves().into_iter();
    let found = moves.find(|mv| mv.to_string().eq_ignore_ascii_case(word));
    found.ok_or_else(|| format!("{word:?} is not a legal move in {}", position.setup()))
}
