//! The way from the hall to one client. Putting something in never waits.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use crate::online::protocol::Event;

/// How many bytes may wait for a client before it counts as too slow.
const CAPACITY: usize = 512 * 1024;

/// The hall's end. Dropping it ends the connection, once what is in it has been sent.
pub struct Outbox {
    letters: mpsc::UnboundedSender<Letter>,
    space: Arc<Semaphore>,
}

/// An event as JSON. It takes up space in its outbox until it is dropped.
pub struct Letter {
    pub text: String,
    _space: OwnedSemaphorePermit,
}

impl Outbox {
    pub fn new() -> (Outbox, mpsc::UnboundedReceiver<Letter>) {
        let (letters, receiver) = mpsc::unbounded_channel();
        let space = Arc::new(Semaphore::new(CAPACITY));
        (Outbox { letters, space }, receiver)
    }

    /// Says whether there was space for the event, and still someone to take it out.
    pub fn put(&self, event: &Event) -> bool {
        let text = to_json(event);
        let size = u32::try_from(text.len()).unwrap_or(u32::MAX);
        let space = Arc::clone(&self.space).try_acquire_many_owned(size);
        space.is_ok_and(|_space| self.letters.send(Letter { text, _space }).is_ok())
    }
}

pub fn to_json(event: &Event) -> String {
    serde_json::to_string(event).expect("an event is only text, numbers and lists")
}
