//! A game on the server, as PGN.

use super::{Access, Contest};
use crate::board::{Color, Ending, MoveTree, Outcome, Ply, Record};
use crate::games::AnyPosition;
use crate::notation::{Format, Source};

impl Contest {
    /// The `Site` tag is the server and not the link, so sharing the file does not share the chat.
    pub fn pgn(&self, site: &str, date: &str) -> String {
        let mut record = Record::new(AnyPosition::start(self.variant));
        let mut last = MoveTree::ROOT;
        for &(_, mv) in self.game.past() {
            last = record.moves.add(last, Ply::Move(mv));
        }
        let name = |side: Color| self.player(side).map_or("?", |player| player.name.as_str());
        let event = match self.access {
            Access::OpenTable => "Open table",
            Access::Listed | Access::Unlisted => "Casual game",
        };
        let tags = [
            ("Event", event),
            ("Site", site),
            ("Date", date),
            ("Round", "-"),
            ("White", name(Color::White)),
            ("Black", name(Color::Black)),
            ("Result", self.game.outcome().map_or("*", Outcome::score)),
        ];
        record.tags = tags.map(|(name, value)| (name.into(), value.into())).into();
        // The writer has words for the players' decisions, and passes over the rest.
        record.decision = self.game.outcome();
        format!("{}\n", Source::new(&record, Format::Pgn).text())
    }
}
