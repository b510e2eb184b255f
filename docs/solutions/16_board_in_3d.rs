//! A board that turns to face whoever is to move.

use std::time::Duration;

use rookbook::board::Rules;
use rookbook::stage::solid::CameraMove;
use rookbook::stage::{Flow, Input, Layer, Table};

/// How long half a turn takes.
const HALF_TURN: Duration = Duration::from_millis(900);

/// After each move, takes the camera half a turn to the right, at an even pace.
#[derive(Clone, Default)]
pub struct Turntable {
    /// How much longer it has to turn.
    left: Duration,
}

impl<R: Rules> Layer<R> for Turntable {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        match *input {
            // Adding, so that a quick reply still ends in the right seat.
            Input::Played(_) => self.left += HALF_TURN,
            Input::Elapsed(time) if !self.left.is_zero() => {
                let time = time.min(self.left);
                self.left -= time;
                let right = 180.0 * time.div_duration_f64(HALF_TURN);
                table.send(Input::Camera(CameraMove::Orbit { right, up: 0.0 }));
            }
            _ => {}
        }
        Flow::Pass
    }

    fn wake_in(&self) -> Option<Duration> {
        (!self.left.is_zero()).then_some(Duration::from_millis(16))
    }
}
