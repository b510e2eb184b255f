//! What the players may do to a game, besides moving.

use crate::board::{Color, Draw, History, Outcome, Win};
use crate::stage::{Command, Flow, Input, Layer, Scene, Table};

/// Resigns, draws, takes back and starts again, on the [`Command`]s that ask for it.
#[derive(Clone, Debug)]
pub struct GameCommands<R> {
    /// The side whose offer of a draw is waiting for an answer.
    offer: Option<Color>,
    /// The game that a new one replaced, so that a slip of the hand can be undone.
    put_away: Option<R>,
}

impl<R> Default for GameCommands<R> {
    fn default() -> GameCommands<R> {
        GameCommands {
            offer: None,
            put_away: None,
        }
    }
}

impl<R: History + Default> GameCommands<R> {
    fn obey(&mut self, command: Command, table: &mut Table<R>) {
        // Whatever was selected or half asked for belongs to the game as it was.
        table.send(Input::Cancel);
        let (offer, game) = (self.offer.take(), &mut table.rules);
        match command {
            Command::Draw => self.ask_for_draw(offer, game),
            Command::Resign => game.conclude(Outcome::Win(!game.turn(), Win::Resignation)),
            Command::New => self.start_again(game),
            Command::Undo => self.undo(table),
            _ => {}
        }
    }

    /// Claims a draw if the laws allow it. If not, asking once is an offer, and
    /// asking again is the opponent's acceptance.
    fn ask_for_draw(&mut self, offer: Option<Color>, game: &mut R) {
        match game.claim().or(offer.map(|_| Draw::Agreement)) {
            Some(draw) => game.conclude(Outcome::Draw(draw)),
            None if game.outcome().is_none() => self.offer = Some(game.turn()),
            None => {}
        }
    }

    fn start_again(&mut self, game: &mut R) {
        let old = std::mem::take(game);
        // Asking twice must not put an empty game in place of the one put away.
        if old.last_move().is_some() || old.board() != game.board() {
            self.put_away = Some(old);
        }
    }

    fn undo(&mut self, table: &mut Table<R>) {
        if !table.rules.undo() {
            match self.put_away.take() {
                Some(old) => table.rules = old,
                None => table.send(Input::Say("There is no move to take back".to_owned())),
            }
        }
    }
}

impl<R: History + Default> Layer<R> for GameCommands<R> {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        use Command::{Draw, New, Resign, Undo};
        match *input {
            Input::Command(command @ (Draw | Resign | New | Undo)) => self.obey(command, table),
            // To move is to decline an offer, or to think better of one's own.
            Input::Played(_) => self.offer = None,
            _ => {}
        }
        Flow::Pass
    }

    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        if let Some(draw) = table.rules.claim() {
            scene.state("claim", draw);
        }
        if let Some(side) = self.offer {
            scene.state("offer", side);
        }
    }
}
