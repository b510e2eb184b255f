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
    fn handle(&mut self, input: &Input, table: &mut Table<Scorebook<R>>) -> Flow {
        self.left = match (input, self.left) {
            (Input::Key(Key::Char(' ')), None) => Some(PAUSE),
            (Input::Key(Key::Char(' ')) | Input::Press(_), _) => None,
            (&Input::Elapsed(time), Some(left)) if time < left => Some(left - time),
            (Input::Elapsed(_), Some(_)) => {
                table.send(Input::Browse(Seek::Forward));
                Some(PAUSE)
            }
            (_, left) => left,
        };
        if table.rules.is_at_tip() {
            self.left = None;
        }
        Flow::Pass
    }

    /// While it is running, the panel's `status` is `Replaying`.
    fn draw(&self, _table: &Table<Scorebook<R>>, scene: &mut Scene) {
        if self.left.is_some() {
            scene.state("status", "Replaying");
        }
    }

    /// When the next step is due.
    fn wake_in(&self) -> Option<Duration> {
        self.left
    }
}
