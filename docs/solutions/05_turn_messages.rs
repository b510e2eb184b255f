//! A chess clock.

use std::time::Duration;

use rookbook::board::{Color, Turns};
use rookbook::stage::{Flow, Input, Layer, Scene, Table};

/// Gives each side so much time for the whole game. It starts after the first move.
#[derive(Clone, Debug)]
pub struct Clock {
    /// The time that is left to White and to Black: index it with `color as usize`.
    left: [Duration; 2],
    /// The side whose time is running, once the first move has been made.
    running: Option<Color>,
}

impl Clock {
    /// A clock with this much time on each face.
    pub fn new(each: Duration) -> Clock {
        Clock {
            left: [each; 2],
            running: None,
        }
    }

    /// The side that has run out of time.
    fn loser(&self) -> Option<Color> {
        self.running
            .filter(|&side| self.left[side as usize].is_zero())
    }
}

impl<R: Turns> Layer<R> for Clock {
    /// Charges time to the side that is running, and changes sides after a move.
    /// Once a side has no time left, it lets no move be played.
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        match (input, self.running) {
            (Input::Elapsed(time), Some(side)) => {
                let left = &mut self.left[side as usize];
                *left = left.saturating_sub(*time);
            }
            (Input::Play(_), _) if self.loser().is_some() => return Flow::Stop,
            (Input::Played(_), _) => self.running = Some(table.rules.turn()),
            _ => {}
        }
        Flow::Pass
    }

    /// States the whole seconds left as `clock`, White's first: `60 57`. Once a
    /// side has no time left, it shows the banner `Time is up for black`, or white.
    fn draw(&self, _table: &Table<R>, scene: &mut Scene) {
        let [white, black] = self.left.map(|left| left.as_secs());
        scene.state("clock", format!("{white} {black}"));
        if let Some(side) = self.loser() {
            scene.banner(&format!("Time is up for {side}"));
        }
    }

    /// When the running side's time will be up, unless it is up already.
    fn wake_in(&self) -> Option<Duration> {
        let left = self.left[self.running? as usize];
        (!left.is_zero()).then_some(left)
    }
}
