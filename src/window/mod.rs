//! A stage in a druid window.
//!
//! [`BoardWidget`] only paints. Each kind of event is brought to the stage by a
//! small controller, wrapped around it with druid's `WidgetExt::controller`.

mod board_widget;
mod button;
mod canvas;
mod keyboard;
mod mouse;
mod repaint;
mod shortcuts;
mod timer;
mod toolbar;

pub use board_widget::{BoardWidget, Live};
pub use keyboard::Keyboard;
pub use mouse::Mouse;
pub use repaint::RepaintChanges;
pub use shortcuts::Shortcuts;
pub use timer::Timer;
pub use toolbar::{TOOLBAR_HEIGHT, with_toolbar};

pub(crate) use canvas::Canvas;
