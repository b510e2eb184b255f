//! What an input costs as a game grows long.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use rookbook::board::{History, Rules, Turns};
use rookbook::chess::Position;
use rookbook::notation::{Scorebook, Seek};
use rookbook::stage::{Input, Pointer, Stage, layers};

const ROUNDS: usize = 200;

/// A game of this many plies that is not over, with moves picked by a fixed rule.
fn game(plies: usize) -> Scorebook<Position> {
    let (mut book, mut pick) = (Scorebook::<Position>::default(), 0);
    while book.sheet().moves().count() < plies || book.result().is_some() {
        let moves = book.legal_moves();
        pick = (pick * 31 + 17) % 65_521;
        match moves.get(pick % moves.len().max(1)) {
            Some(&mv) => book.play(mv),
            None => (0..plies / 4).for_each(|_| _ = book.undo()),
        }
    }
    book
}

/// The median time to clone the stage and handle an input, as the window does.
fn cost(stage: &Stage<Scorebook<Position>>, input: &Input) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(stage.clone()).handle(input.clone());
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..ROUNDS).map(once).collect();
    times.sort();
    times[ROUNDS / 2]
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| plies | a mouse move | a step back | a new move |\n|---|---|---|---|");
    for plies in [40, 538] {
        let book = game(plies);
        let mv = *book.legal_moves().first().ok_or("the game is over")?;
        let mut stage = Stage::new(book)
            .with(layers::GameCommands::default())
            .with(layers::Browse)
            .with(layers::Scorecard)
            .with(layers::Slide::default());
        let hover = Input::Hover(Pointer::AWAY);
        stage.handle(hover.clone());
        let inputs = [hover, Input::Browse(Seek::Back), Input::Play(mv)];
        let costs = inputs.map(|input| format!("{} µs", cost(&stage, &input).as_micros()));
        println!("| {plies} | {} |", costs.join(" | "));
    }
    Ok(())
}
