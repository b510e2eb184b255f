//! The shadow under a lifted piece.

use kurbo::Vec2;

use crate::board::Color;
use crate::stage::{Layer, Pose, Scene, Sprite, Table};

/// Where a shadow falls as White sees it, in squares: to the right, and nearer.
const FALL: Vec2 = Vec2::new(0.06, -0.08);

/// Gives a shadow to any piece that a lower layer has lifted.
#[derive(Clone, Debug)]
pub struct Shadow;

impl<R> Layer<R> for Shadow {
    fn draw(&self, _table: &Table<R>, scene: &mut Scene) {
        // The lamp stays where it is when the board turns round.
        let fall = if scene.bottom == Color::White {
            FALL
        } else {
            -FALL
        };
        let cast = |sprite: &Sprite| match sprite.pose {
            Pose::Lifted(spot) => Some(Sprite {
                pose: Pose::Shadow(spot + fall),
                ..*sprite
            }),
            _ => None,
        };
        if let Some(shadow) = scene.sprites.iter().find_map(cast) {
            scene.state("shadow", shadow.place);
            scene.sprites.push(shadow);
        }
    }
}
