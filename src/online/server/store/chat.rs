//! What was said, for twelve hours.

use std::time::Duration;

use rusqlite::Result;

use super::Store;
use super::columns::word;
use crate::online::protocol::{ChatLine, Room, Timestamp};

/// How long a line is kept.
const LIFE: Duration = Duration::from_secs(12 * 60 * 60);

/// How many lines someone who enters a room is shown.
const RECENT: u32 = 50;

impl Store {
    pub fn add_chat(&self, room: &Room, line: &ChatLine) -> Result<()> {
        let sql = "INSERT INTO chat (room, at, name, text) VALUES (?, ?, ?, ?)";
        let values = (
            name_of(room),
            line.at.0,
            line.name.as_str(),
            line.text.as_str(),
        );
        self.execute(sql, values).map(drop)
    }

    /// The last lines of a room, oldest first. None is past its time, deleted yet or not.
    pub fn chat(&self, room: &Room, now: Timestamp) -> Result<Vec<ChatLine>> {
        let sql = "SELECT * FROM chat WHERE room = ? AND at > ? ORDER BY number DESC LIMIT ?";
        let mut lines = self.rows(sql, (name_of(room), now.less(LIFE).0, RECENT), |row| {
            let (name, text) = (word(row, "name")?, word(row, "text")?);
            let at = Timestamp(row.get("at")?);
            Ok(ChatLine { name, text, at })
        })?;
        lines.reverse();
        Ok(lines)
    }

    /// Whether any line is past its time. Unlike deleting, asking needs no lock.
    pub fn has_old_chat(&self, now: Timestamp) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM chat WHERE at <= ?)";
        self.db.query_row(sql, [now.less(LIFE).0], |row| row.get(0))
    }

    /// Deletes the lines that are past their time.
    pub fn forget_old_chat(&mut self, now: Timestamp) -> Result<()> {
        self.execute("DELETE FROM chat WHERE at <= ?", [now.less(LIFE).0])?;
        self.log_has_traces = true;
        Ok(())
    }
}

fn name_of(room: &Room) -> &str {
    match room {
        Room::Lobby => "lobby",
        Room::Game(id) => id.as_str(),
    }
}
