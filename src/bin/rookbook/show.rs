//! `rookbook show`.

use std::io::{self, Write};

use clap::Args;
use rookbook::board::{Ending, Game, History, Laws, Move, Replay, Rules, Turns};
use rookbook::notation::Notation;
use rookbook::run::{Failure, Start};
use rookbook::stage::Stage;
use rookbook::stage::layers::Signposts;
use rookbook::terminal::Style;

#[derive(Debug, Args)]
pub struct Show {
    #[command(flatten)]
    start: Start,

    /// The moves to play, such as e4 e5 Nf3; move numbers are passed over
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl Show {
    pub fn run(&self) -> Result<(), Failure> {
        let mut game = Game::new(self.start.position()?);
        let words = self.moves.iter().flat_map(|moves| moves.split_whitespace());
        for word in words.filter(|word| !is_beside_the_moves(word)) {
            let (side, number) = (game.turn(), game.position().move_number());
            let mv = game
                .read_move(word)
                .map_err(|error| format!("{side}'s move {number}: {error}"))?;
            game.play(mv);
        }
        let stage = Stage::new(game.clone()).with(Signposts);
        let diagram = Style::for_stdout(true).diagram(stage.scene());
        Ok(write!(io::stdout(), "{diagram}{}", report(&game))?)
    }
}

/// Whether a word is one of those that come along when moves are copied from a score.
fn is_beside_the_moves(word: &str) -> bool {
    let is_number = word.chars().all(|c| c.is_ascii_digit() || ".…".contains(c));
    is_number && word.ends_with(['.', '…'])
        || ["e.p.", "1-0", "0-1", "1/2-1/2", "½-½", "*"].contains(&word)
}

/// The `key: value` lines under the diagram.
fn report<R: Laws + Notation>(game: &Game<R>) -> String {
    let played = game
        .past()
        .iter()
        .map(|(before, mv)| before.write_move(*mv));
    let mut legal: Vec<String> = game.legal_moves().iter().map(Move::to_string).collect();
    legal.sort();
    let status = match game.outcome() {
        Some(outcome) => outcome.reason(),
        None if game.is_check() => "check".to_owned(),
        None => "playing".to_owned(),
    };
    let lines = [
        ("fen", Some(game.fen())),
        ("moves", Some(played.collect::<Vec<_>>().join(" "))),
        ("legal", Some(legal.join(" "))),
        ("status", Some(status)),
        ("claim", game.claim().map(|draw| draw.to_string())),
        (
            "result",
            game.outcome().map(|outcome| outcome.score().to_owned()),
        ),
    ];
    let line = |(key, value): (&str, Option<String>)| {
        Some(format!("{key}: {}", value?).trim_end().to_owned() + "\n")
    };
    lines.into_iter().filter_map(line).collect()
}
