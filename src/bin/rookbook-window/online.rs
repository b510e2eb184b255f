//! Online play, in the finished game.

use druid::{Menu, Widget, WidgetExt};
use rookbook::notation::Scorebook;
use rookbook::online::client::Link;
use rookbook::online::wires::Keeper;
use rookbook::online::{Online, Wish};
use rookbook::run::Failure;
use rookbook::stage::Stage;
use rookbook::window::panel::{self, LiveBook, Panel};
use rookbook::window::{Errand, Excursion, Network, menus};

use super::{Rules, Trip};

/// The wish that opens the door. The server that was visited last takes its place.
fn door() -> Wish {
    Wish::Where(String::new())
}

/// The panel, with a way online, and the one that takes its place there.
pub fn beside(
    panel: Panel<Rules>,
    extra: impl Widget<LiveBook<Rules>> + 'static,
    board: impl Widget<LiveBook<Rules>> + 'static,
) -> impl Widget<LiveBook<Rules>> {
    let button = panel::button("Play online…", door().into());
    let row = panel::row([extra.align_left().boxed(), button.boxed()]);
    let panel = panel.below(row).below(panel::opponent());
    panel.or_online_beside(board)
}

pub fn menu(game: Menu<LiveBook<Rules>>) -> Menu<LiveBook<Rules>> {
    let item = |label, wish: Wish| menus::item(label, Errand::Send(wish.into()));
    let is_home = |stage: &LiveBook<Rules>, _: &_| stage.scene().fact("online").is_none();
    game.separator()
        .entry(item("Play online…", door()).enabled_if(is_home))
        .entry(item("Leave online play", Wish::Leave).enabled_if(move |it, env| !is_home(it, env)))
}

/// Lets a window go online, with a second stage that is made from this one.
pub fn connect(
    widget: impl Widget<LiveBook<Rules>> + 'static,
    stage: Stage<Scorebook<Rules>>,
    trip: Trip,
) -> Result<impl Widget<LiveBook<Rules>> + 'static, Failure> {
    let first = match trip.link {
        Some(link) => Some(Wish::Visit(link.parse::<Link>()?.to_string())),
        // A web page has an address to consider first, and then makes this wish itself.
        None => (trip.may_resume && !cfg!(target_arch = "wasm32")).then_some(Wish::Resume),
    };
    let name = trip.name.map(|name| name.parse()).transpose()?;
    let network = Network::new(Keeper::usual()).wishing(first).named(name);
    let abroad = stage.with(Online::default());
    Ok(widget.controller(Excursion::new(network, abroad)))
}
