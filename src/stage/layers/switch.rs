//! A layer that can be switched off.

use std::time::Duration;

use crate::stage::{Command, Flow, Input, Layer, Scene, Table};

/// Holds another layer, which does its work only while the switch is on. It then
/// states the command's word as a fact: `coverage: on`.
#[derive(Clone, Debug)]
pub struct Switch<L> {
    command: Command,
    layer: L,
    is_on: bool,
}

impl<L> Switch<L> {
    /// A switch that is off until this command is given.
    pub fn off(command: Command, layer: L) -> Switch<L> {
        Switch {
            command,
            layer,
            is_on: false,
        }
    }

    /// A switch that is on until this command is given.
    pub fn on(command: Command, layer: L) -> Switch<L> {
        Switch {
            is_on: true,
            ..Switch::off(command, layer)
        }
    }
}

impl<R, L: Layer<R> + Clone> Layer<R> for Switch<L> {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        self.is_on ^= *input == Input::Command(self.command);
        if self.is_on {
            self.layer.handle(input, table)
        } else {
            Flow::Pass
        }
    }

    fn draw(&self, table: &Table<R>, scene: &mut Scene) {
        if self.is_on {
            scene.state(self.command.word(), "on");
            self.layer.draw(table, scene);
        }
    }

    fn wake_in(&self) -> Option<Duration> {
        self.layer.wake_in().filter(|_| self.is_on)
    }

    fn read_aside(&self, step: &str) -> Option<Result<Input, String>> {
        self.layer.read_aside(step)
    }
}
