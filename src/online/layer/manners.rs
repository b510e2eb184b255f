//! What the board's inputs mean when the game is not ours alone.

use super::{BookTable, Online, is_seated, is_vacant, own_side};
use crate::board::{Color, Rules, Turns};
use crate::files::{Request, is_link};
use crate::notation::{Recordable, Scorebook};
use crate::online::Wish;
use crate::stage::{Command, Filing, Flow, Input};

impl Online {
    /// Sees to it that the player acts for their own side only, and through the server.
    pub(super) fn mind<R: Recordable>(&mut self, input: &Input, table: &mut BookTable<R>) -> Flow {
        // Once the game is over, anyone may try what might have been.
        let is_over = self.game().is_some_and(|view| view.status.end.is_some());
        let excuse = || self.excuse(&table.rules).filter(|_| !is_over);
        let reply = match *input {
            Input::PickedUp(from) | Input::Propose { from, .. }
                if table.rules.is_on_turn(from) || !self.has_a_say() =>
            {
                excuse().map(Input::Say)
            }
            Input::Play(mv) if !is_over => match (excuse(), &mut self.client) {
                (None, Some(client)) if table.rules.moves_from(mv.from).contains(&mv) => {
                    client.play(mv.into());
                    return Flow::Stop;
                }
                // The table will refuse it, and the layers below will say why.
                (excuse, _) => excuse.map(Input::Say),
            },
            _ => reinterpret(input),
        };
        let Some(reply) = reply else {
            return Flow::Pass;
        };
        (table.held, table.selected) = (None, None);
        table.send(reply);
        Flow::Stop
    }

    /// Why the player may not make a move in the position in view, if they may not.
    fn excuse<R: Recordable>(&self, book: &Scorebook<R>) -> Option<String> {
        let Some((client, view)) = self.client.as_ref().zip(self.game()) else {
            return Some("Join a game, or start one".to_owned());
        };
        let has_vacancy = Color::ALL.into_iter().any(|side| is_vacant(view, side));
        let excuse = match own_side(view) {
            _ if !self.has_a_say() && has_vacancy => "Take a seat to play",
            _ if !self.has_a_say() => "You are watching this game",
            _ if book.is_browsing() => "Go to the latest move to play on",
            Some(side) if side != book.turn() => return Some(format!("You play {side}")),
            _ if client.unconfirmed().is_some() => "Your last move is still on its way",
            _ if self.mirror.is_cracked => "This game cannot be played here",
            _ => return None,
        };
        Some(excuse.to_owned())
    }

    /// Whether the player may ever move in the game in view.
    fn has_a_say(&self) -> bool {
        let view = self.game();
        view.is_some_and(|view| view.open_table || is_seated(view))
    }
}

/// What to send in place of an input that has another meaning online, or none.
fn reinterpret(input: &Input) -> Option<Input> {
    use Command::{Draw, Hint, Mainline, New, Redo, Resign, Undo};
    let say = |text: &str| Input::Say(text.to_owned());
    Some(match input {
        Input::Command(Resign) => Wish::Resign.into(),
        Input::Command(Draw) => Wish::Draw.into(),
        Input::Command(New) => say("New games start in the lobby"),
        Input::Command(Undo | Redo | Mainline) | Input::PlayLive(_) => {
            say("The moves of an online game stand")
        }
        Input::Command(Hint) | Input::Computer(_) => say("The computer sits out online games"),
        Input::Line(line) => line.parse::<Wish>().ok()?.into(),
        Input::File(Filing::Request(Request::Paste(text))) => match is_link(text) {
            true => Wish::Visit(text.clone()).into(),
            false => say("Only a link can be pasted into online play"),
        },
        Input::File(Filing::Request(Request::Save)) => Wish::Pgn.into(),
        Input::File(Filing::Request(Request::SaveAs(_))) if cfg!(target_arch = "wasm32") => {
            Wish::Pgn.into()
        }
        Input::File(_) => say("Files are for your own board: leave online play first"),
        _ => return None,
    })
}
