//! Requests other than moves, which are sent once, and may be lost.

use super::Client;
use crate::online::protocol::{Event, Request};

/// A request cannot be made just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That must wait until the server can be reached")]
#[non_exhaustive]
pub struct Unconnected;

impl Client {
    /// Sends a request once. Only a move is safe to send twice, and so only a move
    /// is saved for later.
    ///
    /// # Errors
    /// If the client is not in its room just now.
    pub fn ask(&mut self, request: Request) -> Result<(), Unconnected> {
        if !self.is_present() {
            return Err(Unconnected);
        }
        self.awaited.push(request.clone());
        self.line.expect_answer();
        self.send(request);
        Ok(())
    }

    /// Gives up whatever had been [asked](Client::ask), and not answered, when the last
    /// connection ended. The server may have each of these, or may not.
    pub fn take_unanswered(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.unanswered)
    }

    /// Stops waiting for the earliest request that this event answers.
    pub(super) fn tick_off(&mut self, event: &Event) {
        if let Some(index) = self.awaited.iter().position(|it| answers(event, it)) {
            self.awaited.remove(index);
        }
    }
}

/// An answer does not name its request, so this goes by their kinds.
fn answers(event: &Event, request: &Request) -> bool {
    match request {
        _ if matches!(event, Event::Refused(_)) => true,
        Request::Say { text } => {
            matches!(event, Event::Chat { lines } if lines.iter().any(|it| it.text == *text))
        }
        // Someone's coming or going brings a status too.
        Request::Resign { .. } | Request::Claim { .. } => {
            matches!(event, Event::Status { status, .. } if status.end.is_some())
        }
        Request::Sit { .. }
        | Request::Stand { .. }
        | Request::Draw { .. }
        | Request::Rematch { .. } => {
            matches!(event, Event::Status { .. })
        }
        Request::Hello { .. } => matches!(event, Event::Welcome { .. }),
        Request::Enter { .. } => matches!(event, Event::Lobby { .. } | Event::Game(_)),
        Request::Create { .. } => matches!(event, Event::Game(_)),
        Request::Move { .. } => matches!(event, Event::Moved { .. }),
        Request::Past { .. } => matches!(event, Event::Past { .. }),
        Request::Pgn { .. } => matches!(event, Event::Pgn { .. }),
        Request::Ping => matches!(event, Event::Pong),
    }
}
