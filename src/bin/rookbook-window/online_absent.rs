//! What stands in for online play, in a program that was built without it.

use druid::{Menu, Widget};
use rookbook::files::DeskError;
use rookbook::notation::Scorebook;
use rookbook::run::Failure;
use rookbook::stage::Stage;
use rookbook::window::panel::{self, LiveBook, Panel};

use super::{Rules, Trip};

pub fn beside(
    panel: Panel<Rules>,
    extra: impl Widget<LiveBook<Rules>> + 'static,
    board: impl Widget<LiveBook<Rules>> + 'static,
) -> impl Widget<LiveBook<Rules>> {
    panel.below(extra).below(panel::opponent()).beside(board)
}

pub fn menu(game: Menu<LiveBook<Rules>>) -> Menu<LiveBook<Rules>> {
    game
}

pub fn connect<W>(widget: W, _: Stage<Scorebook<Rules>>, trip: Trip) -> Result<W, Failure> {
    let _ = trip.may_resume;
    match trip.link.or(trip.name) {
        Some(_) => Err(DeskError::Link.into()),
        None => Ok(widget),
    }
}
