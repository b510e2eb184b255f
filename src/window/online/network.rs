//! Brings a server to the stage.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use druid::widget::Controller;
use druid::widget::prelude::*;

use super::system;
use crate::board::Rules;
use crate::online::client::{Link, Memory};
use crate::online::protocol::Name;
use crate::online::wires::{KeepError, Keeper, Wires};
use crate::online::{Signal, Wish};
use crate::search::Seed;
use crate::stage::caption::capitalised;
use crate::stage::{Flow, Input, Layer, Stage, Table};
use crate::window::Live;

/// Carries out what the [`Online`](crate::online::Online) layer asks, and brings it
/// the news. It goes inside [`Timer`](crate::window::Timer), and around the rest.
pub struct Network {
    /// The keeper waits here until there is a window to ring a bell in.
    keeper: Option<Keeper>,
    wires: Option<Wires>,
    outbox: Outbox,
    /// Where to go as soon as there is a window, and what to be called there.
    pub(super) first: Option<Wish>,
    name: Option<Name>,
    has_complained: bool,
}

/// A layer that collects the signals that are meant for the world.
#[derive(Clone, Default)]
struct Outbox(Rc<RefCell<VecDeque<Signal>>>);

impl<R> Layer<R> for Outbox {
    fn handle(&mut self, input: &Input, _table: &mut Table<R>) -> Flow {
        match input.open() {
            Some(signal @ (Signal::Order(_) | Signal::Recall(_) | Signal::Give(_))) => {
                self.0.borrow_mut().push_back(signal.clone());
                Flow::Stop
            }
            _ => Flow::Pass,
        }
    }
}

impl Network {
    /// A real connection, for the player whom this keeper knows.
    pub fn new(keeper: Keeper) -> Network {
        Network {
            keeper: Some(keeper),
            wires: None,
            outbox: Outbox::default(),
            first: None,
            name: None,
            has_complained: false,
        }
    }

    /// Makes this wish as soon as the window opens: to visit a link, say.
    #[must_use]
    pub fn wishing(self, first: Option<Wish>) -> Network {
        Network { first, ..self }
    }

    /// Gives the player this name at the first server that they visit.
    #[must_use]
    pub fn named(self, name: Option<Name>) -> Network {
        Network { name, ..self }
    }

    /// Gets ready, once there is a window.
    pub(super) fn open(&mut self, ctx: &EventCtx) {
        if let Some(keeper) = self.keeper.take() {
            self.wires = Some(Wires::new(keeper, system::bell(ctx)));
        }
    }

    pub(super) fn plug<R: Rules>(&self, stage: &Stage<R>) -> Stage<R> {
        stage.clone().with(self.outbox.clone())
    }

    pub(super) fn keeper(&mut self) -> Option<&mut Keeper> {
        self.wires.as_mut().map(Wires::keeper)
    }

    /// Goes to and fro until neither the stage nor the server has any more to say.
    pub(super) fn exchange<R: Rules>(&mut self, stage: &mut Live<R>) {
        loop {
            let signal = self.outbox.0.borrow_mut().pop_front();
            // Orders come first: after one to hang up, there must be no news of that call.
            let answer = match signal {
                Some(signal) => self.obey(signal),
                None => match self.wires.as_mut().and_then(Wires::news) {
                    Some(news) => Some(Signal::News(news).into()),
                    None => return,
                },
            };
            if let Some(input) = answer {
                Rc::make_mut(stage).handle(input);
            }
        }
    }

    fn obey(&mut self, signal: Signal) -> Option<Input> {
        let wires = self.wires.as_mut()?;
        match signal {
            Signal::Order(order) => wires.obey(order).err().and_then(|it| self.complain(&it)),
            Signal::Recall(text) => {
                let link = match text.parse::<Link>() {
                    Ok(link) => link,
                    Err(error) => return Some(Input::Say(capitalised(&error.to_string()))),
                };
                let memory = wires.keeper().recall(&link.server);
                let mut memory = memory.unwrap_or_else(stranger);
                memory.name = self.name.take().unwrap_or(memory.name);
                Some(Signal::Arrive(link, memory, Seed::random()).into())
            }
            Signal::Give(gift) => Some(Input::Say(system::give(&gift).to_owned())),
            _ => None,
        }
    }

    /// Play can go on without storage, so once is enough.
    fn complain(&mut self, error: &KeepError) -> Option<Input> {
        let is_new = !std::mem::replace(&mut self.has_complained, true);
        is_new.then(|| Signal::Warn(error.to_string()).into())
    }
}

/// Someone new, with a name such as `Guest 417`.
fn stranger() -> Memory {
    let name = format!("Guest {}", 100 + Seed::random().0 % 900).parse();
    Memory::of(name.expect("a word and three digits make a name"))
}

impl<R: Rules, W: Widget<Live<R>>> Controller<Live<R>, W> for Network {
    fn event(
        &mut self,
        child: &mut W,
        ctx: &mut EventCtx,
        event: &Event,
        stage: &mut Live<R>,
        env: &Env,
    ) {
        if matches!(event, Event::WindowConnected) {
            self.open(ctx);
            *stage = Rc::new(self.plug(stage));
            if let Some(wish) = self.first.take() {
                Rc::make_mut(stage).handle(wish.into());
            }
        }
        // Before, so that the controllers inside see what the news has changed.
        self.exchange(stage);
        child.event(ctx, event, stage, env);
        self.exchange(stage);
    }
}
