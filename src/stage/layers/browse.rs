//! Looking back through the game, and what commands mean meanwhile.

use crate::board::{History, Replay};
use crate::notation::{Notation, Scorebook, Seek};
use crate::stage::{Command, Flow, Input, Layer, Table};

/// Moves the view of a [`Scorebook`]. It goes above
/// [`GameCommands`](super::GameCommands), which knows nothing of a view.
#[derive(Clone, Debug)]
pub struct Browse;

/// Does what a command needs done to the book, or says why it cannot be obeyed.
fn prepare<R: Replay + Notation>(
    command: Command,
    book: &mut Scorebook<R>,
) -> Result<(), &'static str> {
    let must = |is_so: bool, excuse| is_so.then_some(()).ok_or(excuse);
    match command {
        Command::Undo => must(
            book.is_at_tip(),
            "Only the last move of a line can be taken back",
        )?,
        Command::Redo => must(book.redo(), "There is nothing to put back")?,
        Command::Mainline => {
            must(book.branch().is_some(), "This is the main line already")?;
            must(
                book.make_main(),
                "The game is decided: undo its result first",
            )?;
        }
        Command::Resign | Command::Draw => _ = book.seek(Seek::End),
        // The old game is kept for undo only if it has a last move to show.
        Command::New => {
            book.seek(Seek::End);
            while book.last_move().is_none() && book.seek(Seek::Back) {}
        }
        _ => {}
    }
    Ok(())
}

impl<R: Replay + Notation> Layer<Scorebook<R>> for Browse {
    fn handle(&mut self, input: &Input, table: &mut Table<Scorebook<R>>) -> Flow {
        let viewed = table.rules.viewed();
        match *input {
            Input::Browse(seek) => _ = table.rules.seek(seek),
            Input::PlayLive(mv) if table.rules.is_browsing() => _ = table.rules.play_live(mv),
            Input::PlayLive(mv) => table.send(Input::Play(mv)),
            Input::Command(command) => {
                if let Err(excuse) = prepare(command, &mut table.rules) {
                    table.send(Input::Say(excuse.to_owned()));
                    return Flow::Stop;
                }
            }
            _ => {}
        }
        // Whatever was held or half asked for belongs to the position that has gone.
        if table.rules.viewed() != viewed {
            table.send(Input::Cancel);
        }
        Flow::Pass
    }
}
