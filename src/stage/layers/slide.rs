//! Pieces that travel to their squares.

use std::time::Duration;

use crate::board::{Piece, Place, Rules};
use crate::stage::{Flow, Input, Journey, Layer, Pose, Scene, Sprite, Table, journeys};

/// How long a journey takes, however far it goes.
const TRAVEL_TIME: Duration = Duration::from_millis(200);

/// Slides the pieces whenever the position changes. Only the picture lags: the rules
/// have moved already, so no input has to wait. It goes above the layers that stop
/// inputs about moves, so that it sees them all.
#[derive(Clone, Debug, Default)]
pub struct Slide {
    /// The pieces, as they stood at the last input.
    seen: Vec<(Place, Piece)>,
    /// The piece that was just let go, which the player has carried already.
    dropped: Option<Place>,
    /// Each journey, and how long it has been under way.
    under_way: Vec<(Journey, Duration)>,
}

impl Slide {
    /// Compares the pieces with those last seen, and sets off any that have moved.
    fn look(&mut self, input: &Input, table: &Table<impl Rules>) {
        let now: Vec<(Place, Piece)> = table.rules.pieces().collect();
        if now == self.seen {
            return;
        }
        // A quick reply does not cut short the move before it.
        self.under_way.retain(|(journey, time)| {
            !time.is_zero()
                && journey
                    .to
                    .is_some_and(|to| now.contains(&(to, journey.piece)))
        });
        // Every change is announced by one of these, though it may have to wait its turn.
        // Anything else is another game.
        let announces = |input: &Input| matches!(input, Input::Played(_) | Input::Cancel);
        if announces(input) || table.pending.iter().any(announces) {
            let all = journeys(&self.seen, &now, table.rules.shape()).into_iter();
            let uncarried = all.filter(|journey| Some(journey.from) != self.dropped);
            self.under_way
                .extend(uncarried.map(|journey| (journey, Duration::ZERO)));
        }
        self.seen = now;
    }
}

/// How much of the way is done after this time: slow, then fast, then slow.
fn progress(time: Duration) -> f64 {
    let t = time.div_duration_f64(TRAVEL_TIME);
    t * t * (3.0 - 2.0 * t)
}

/// Shows a piece part of the way along its journey.
fn show(Journey { piece, from, to }: Journey, done: f64, scene: &mut Scene) {
    let shape = scene.shape;
    let Some(to) = to else {
        let pose = Pose::Leaving(1.0 - done * done);
        return scene.sprites.push(Sprite {
            piece,
            place: from,
            pose,
        });
    };
    // A piece that is picked up on its way belongs to the hand.
    let is_free = |sprite: &&mut Sprite| sprite.place == to && sprite.pose == Pose::Standing;
    if let Some(sprite) = scene.sprites.iter_mut().find(is_free) {
        sprite.pose = Pose::Sliding(from.centre(shape).lerp(to.centre(shape), done));
    }
}

impl<R: Rules> Layer<R> for Slide {
    fn handle(&mut self, input: &Input, table: &mut Table<R>) -> Flow {
        self.look(input, table);
        match *input {
            Input::Release(_) => self.dropped = table.held,
            Input::Propose { .. } | Input::Play(_) => {}
            _ => self.dropped = None,
        }
        if let Input::Elapsed(passed) = *input {
            self.under_way.retain_mut(|(_, time)| {
                *time = time.saturating_add(passed);
                *time < TRAVEL_TIME
            });
        }
        Flow::Pass
    }

    fn draw(&self, _table: &Table<R>, scene: &mut Scene) {
        let mut names = Vec::new();
        for &(journey, time) in &self.under_way {
            // A script's clock stands still until it says `wait`, and its pictures
            // should show the move made. A window's clock ticks before the first frame.
            if !time.is_zero() {
                show(journey, progress(time), scene);
            }
            names.push(match journey.to {
                Some(to) => format!("{}-{to}", journey.from),
                None => format!("x{}", journey.from),
            });
        }
        names.sort();
        scene.state("sliding", names.join(" "));
    }

    fn wake_in(&self) -> Option<Duration> {
        self.under_way
            .iter()
            .map(|&(_, time)| TRAVEL_TIME - time)
            .min()
    }
}
