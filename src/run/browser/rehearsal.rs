//! The example that plays online, in a page that has no server.

use std::process::ExitCode;

use druid::Widget;

use crate::board::Rules;
use crate::notation::FromFen;
use crate::run::Example;
use crate::stage::Stage;
use crate::window::{Live, Network};

impl<R: Rules + FromFen> Example<R> {
    /// Shows the example's own stage, the rehearsal: a page cannot start a server for `_live`.
    pub fn run_online<W: Widget<Live<R>> + 'static>(
        self,
        _live: Stage<R>,
        widget: fn(Network) -> W,
    ) -> ExitCode {
        self.run(widget(Network::default()))
    }
}
