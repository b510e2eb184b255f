//! A board that turns to face whoever is to move.

use std::time::Duration;

use rookbook::board::Rules;
use rookbook::stage::solid::CameraMove;
use rookbook::stage::{Flow, Input, Layer, Table};

/// How long half a turn takes.
const HALF_TURN: Duration = Duration::from_millis(900);

/// After each move, takes the camera half a turn to the right, at an even pace.
/// A move that comes while it is turning adds another half turn.
#[derive(Clone, Default)]
pub struct Turntable {
    /// How much longer it has to turn.
    left: Duration,
}

impl<R: Rules> Layer<R> for Turntable {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        todo!("wind up on Input::Played, and send an Input::Camera on each Input::Elapsed")
    }

    fn wake_in(&self) -> Option<Duration> {
        todo!("ask for the next frame in 16 ms, but only while turning")
    }
}
