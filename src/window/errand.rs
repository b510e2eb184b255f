//! What a menu item asks for.

use druid::Selector;

use crate::files::Request;
use crate::stage::{Command, Filing, Input};

/// The job of a menu item.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Errand {
    /// Send the stage this input.
    Send(Input),
    /// Ask which file to open.
    Open,
    /// Ask where to save.
    SaveAs,
    /// Put the game on the clipboard, as PGN.
    CopyGame,
    /// Put the position in view on the clipboard, as FEN.
    CopyPosition,
    /// Open whichever of those is on the clipboard.
    Paste,
}

impl From<Filing> for Errand {
    fn from(filing: Filing) -> Errand {
        Errand::Send(Input::File(filing))
    }
}

impl From<Request> for Errand {
    fn from(request: Request) -> Errand {
        Errand::Send(request.into())
    }
}

impl From<Command> for Errand {
    fn from(command: Command) -> Errand {
        Errand::Send(Input::Command(command))
    }
}

impl Errand {
    /// The druid command that brings this to [`Errands`](super::Errands).
    pub fn command(self) -> druid::Command {
        ERRAND.with(self)
    }
}

pub(super) const ERRAND: Selector<Errand> = Selector::new("rookbook.errand");
