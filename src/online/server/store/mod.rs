//! The database. Every value goes in as a parameter, so no name or remark is ever SQL.

mod chat;
mod columns;
mod games;
mod lists;
mod open;

use rusqlite::{Connection, Params, Result, Row};

use open::Lock;

/// Games, moves and chat, in SQLite.
pub struct Store {
    db: Connection,
    /// Whether the write-ahead log may hold something that has been deleted.
    log_has_traces: bool,
    /// Declared after `db`, so that it is let go after the file is closed.
    _lock: Option<Lock>,
}

impl Store {
    pub fn begin(&self) -> Result<()> {
        self.execute("BEGIN", ()).map(drop)
    }

    /// Returns when all since [`begin`](Store::begin) is on the disk.
    pub fn commit(&self) -> Result<()> {
        self.execute("COMMIT", ()).map(drop)
    }

    pub fn roll_back(&self) {
        // After some errors SQLite has done so itself, and objects to being asked.
        let _ = self.execute("ROLLBACK", ());
    }

    /// Empties the write-ahead log, which has old copies of pages, if anything was deleted.
    /// While another program is reading, that cannot be done, and is left for the next call.
    pub fn wipe_traces(&mut self) -> Result<()> {
        if self.log_has_traces {
            let checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)";
            self.log_has_traces = self.db.query_row(checkpoint, (), |busy| busy.get(0))?;
        }
        Ok(())
    }

    fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.db.prepare_cached(sql)?.execute(params)
    }

    fn rows<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.db
            .prepare_cached(sql)?
            .query_map(params, read)?
            .collect()
    }
}
