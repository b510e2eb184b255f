//! What the hall does without being asked.

use rusqlite::Result;

use super::{Hall, MINUTE, sorted};
use crate::online::protocol::{GameId, Room};
use crate::online::server::error::log;

/// How many games are deleted between two rounds, so that no move waits long.
const PRUNED_AT_ONCE: usize = 50;

impl Hall {
    /// Tells each room who has come and gone, and whose absence has grown long.
    pub(super) fn tick(&mut self) -> Result<()> {
        for room in self.guests.occupied() {
            if let Room::Game(id) = room {
                // Nobody asked, so there is nobody to refuse.
                let _ = sorted(self.announce(&id))?;
            }
        }
        self.refresh_lobby()
    }

    /// Throws out what is old, once a minute.
    pub(super) fn sweep(&mut self) {
        let now = self.now;
        if self
            .swept
            .is_some_and(|last| last <= now && now.since(last) < MINUTE)
        {
            return;
        }
        self.swept = Some(now);
        self.absences.tidy(now.less(self.config.limits.absence));
        for allowances in [
            &mut self.new_games,
            &mut self.looks,
            &mut self.remarks,
            &mut self.downloads,
        ] {
            allowances.tidy(now);
        }
        if let Err(error) = self.sweep_store() {
            log(format_args!("error: cannot delete what is old: {error}"));
            self.store.roll_back();
        }
    }

    fn sweep_store(&mut self) -> Result<()> {
        self.store.begin()?;
        if self.store.has_old_chat(self.now)? {
            self.store.forget_old_chat(self.now)?;
        }
        let pruned = self.prune()?;
        self.store.commit()?;
        if pruned > 0 {
            self.lobby.changed();
        }
        if pruned == PRUNED_AT_ONCE {
            self.swept = None;
        }
        self.store.wipe_traces()
    }

    fn prune(&mut self) -> Result<usize> {
        let Some(age) = self.config.prune_after else {
            return Ok(0);
        };
        let is_watched = |id: &GameId| self.guests.is_occupied(&Room::Game(id.clone()));
        self.store
            .prune(self.now.less(age), PRUNED_AT_ONCE, is_watched)
    }
}
