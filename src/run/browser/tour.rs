//! A tour, played one step at a time.

use crate::board::Rules;
use crate::notation::FromFen;
use crate::page;
use crate::run::Failure;
use crate::stage::{Player, Script, Stage, frame};

/// Plays on a stage of its own, which no clock or mouse reaches, so that every frame is
/// the one in the snapshot.
pub(super) struct Tour<R> {
    untouched: Stage<R>,
    steps: Vec<String>,
    /// While it is under way: the player, and how many steps it has played.
    progress: Option<(Player<R>, usize)>,
}

impl<R: Rules + FromFen> Tour<R> {
    pub(super) fn new(stage: Stage<R>, script: &str) -> Result<Tour<R>, Failure> {
        let script: Script = script.parse()?;
        Ok(Tour {
            untouched: stage,
            steps: script.steps().map(|(text, _)| text.to_owned()).collect(),
            progress: None,
        })
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.progress.is_some()
    }

    /// Plays and shows the next step, or after the last, the first. Gives the stage that it leaves.
    pub(super) fn advance(&mut self) -> Result<Stage<R>, Failure> {
        let unfinished = self.progress.take().filter(|it| it.1 < self.steps.len());
        let (mut player, played) =
            unfinished.unwrap_or_else(|| (Player::new(self.untouched.clone()), 0));
        let step = self.steps.get(played).ok_or("this stage has no tour")?;
        player.play(&step.parse()?)?;
        let stage = player.stage().clone();
        self.progress = Some((player, played + 1));
        page::show(&frame(step, stage.scene()));
        page::toured(played + 1, self.steps.len());
        Ok(stage)
    }

    pub(super) fn stop(&mut self) {
        self.progress = None;
        page::toured(0, self.steps.len());
    }
}
