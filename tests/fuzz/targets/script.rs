//! Any script, played on the layers that need no disk and no long thought.
#![no_main]

use rookbook::games::AnyPosition;
use rookbook::notation::Scorebook;
use rookbook::stage::{Command, Player, Script, Stage, layers};

fn stage() -> Stage<Scorebook<AnyPosition>> {
    Stage::new(Scorebook::default())
        .with(layers::Drag::default())
        .with(layers::ClickToMove::default())
        .with(layers::ValidMoves)
        .with(layers::TurnOrder)
        .with(layers::Banner::default())
        .with(layers::CheckAlerts::default())
        .with(layers::GameOver::default())
        .with(layers::CastleOntoRook)
        .with(layers::PromotionPicker::default())
        .with(layers::Reminders)
        .with(layers::Flip)
        .with(layers::GameCommands::default())
        .with(layers::CursorOrBrowse::default())
        .with(layers::TypedMoves::default())
        .with(layers::Prompt::default())
        .with(layers::Browse)
        .with(layers::Scorecard)
        .with(layers::Slide::default())
        .with(layers::Switch::off(
            Command::Solid,
            layers::Orbit::default(),
        ))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = match text.parse::<Script>() {
        Ok(script) => Player::new(stage())
            .play(&script)
            .map_err(|error| error.to_string()),
        Err(error) => Err(error.to_string()),
    };
});
