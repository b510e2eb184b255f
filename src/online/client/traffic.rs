//! All that passes between a client and the world.

use super::{Memory, ServerAddress};
use crate::online::protocol::{Event, Request};

/// Something that a client needs done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Open a connection to this server, in place of any other.
    Dial(ServerAddress),
    /// Send this, if there is a connection.
    Send(Request),
    /// Close the connection, and report nothing more of it.
    HangUp,
    /// Write this down, where it will outlive the program.
    Keep(ServerAddress, Memory),
}

/// Something that has happened to the connection.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// It is open.
    Opened,
    /// The server said this.
    Heard(Box<Event>),
    /// It has ended, or could not be made, for this reason.
    Closed(String),
}

impl From<Event> for News {
    fn from(event: Event) -> News {
        News::Heard(Box::new(event))
    }
}
