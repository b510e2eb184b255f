//! Playing through a game with no hands.

use std::time::Duration;

use rookbook::board::Replay;
use rookbook::notation::{Notation, Scorebook, Seek};
use rookbook::stage::{Flow, Input, Key, Layer, Scene, Table};

/// How long each position stays in view.
const PAUSE: Duration = Duration::from_secs(1);

/// Steps forward once a second, from one press of the space bar to the next.
#[derive(Clone, Debug, Default)]
pub struct Autoplay {
    /// The time until the next step, while it is running.
    left: Option<Duration>,
}

impl<R: Replay + Notation> Layer<Scorebook<R>> for Autoplay {
    /// Starts and stops on a space. It also stops at the end of the line, and when
    /// the player presses on the board. However late it is woken, it takes one step.
    /// A space is `Key::Char(' ')`, and `table.rules.is_at_tip()` says that the line has ended.
    fn handle(&mut self, input: &Input, table: &mut Table<Scorebook<R>>) -> Flow {
        todo!()
    }

    /// While it is running, the panel's `status` is `Replaying`.
    fn draw(&self, _table: &Table<Scorebook<R>>, scene: &mut Scene) {
        todo!()
    }

    /// When the next step is due.
    fn wake_in(&self) -> Option<Duration> {
        todo!()
    }
}
