//! Where the board is seen from.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Vec3;
use crate::board::Color;
use crate::stage::Key;

/// A camera that circles the middle of the board, and always looks at it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// Degrees round the table, to the right of the bottom player's seat.
    yaw: f64,
    /// Degrees above the table.
    pitch: f64,
    /// At 1, the board just fits the canvas.
    zoom: f64,
}

/// A change to the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum CameraMove {
    /// Go round the board and over it.
    Orbit {
        /// Degrees to the right.
        right: f64,
        /// Degrees higher.
        up: f64,
    },
    /// Make the picture this many times as large.
    Zoom(f64),
}

impl Default for Camera {
    /// The view from a player's chair.
    fn default() -> Camera {
        Camera {
            yaw: 0.0,
            pitch: 45.0,
            zoom: 1.0,
        }
    }
}

impl Camera {
    /// The pitches allowed. Any lower, and the near pieces would hide the game.
    pub(crate) const PITCHES: RangeInclusive<f64> = 20.0..=80.0;

    /// The zooms allowed.
    pub(crate) const ZOOMS: RangeInclusive<f64> = 0.5..=2.0;

    /// The camera after a move, or after as much of it as is allowed.
    #[must_use]
    pub fn moved(mut self, by: CameraMove) -> Camera {
        let within = |x: f64, range: RangeInclusive<f64>| x.clamp(*range.start(), *range.end());
        match by {
            CameraMove::Orbit { right, up } if right.is_finite() && up.is_finite() => {
                self.yaw = (self.yaw + right + 180.0).rem_euclid(360.0) - 180.0;
                self.pitch = within(self.pitch + up, Camera::PITCHES);
            }
            CameraMove::Zoom(factor) if factor.is_finite() => {
                self.zoom = within(self.zoom * factor, Camera::ZOOMS);
            }
            _ => {}
        }
        self
    }

    /// Degrees to the right of the bottom player's seat, from -180 to 180.
    pub fn yaw(self) -> f64 {
        self.yaw
    }

    /// How many times larger the board is than would just fit.
    pub fn zoom(self) -> f64 {
        self.zoom
    }

    /// The direction from the middle of the board to the camera, one square long.
    pub fn direction(self, bottom: Color) -> Vec3 {
        let seat = if bottom == Color::White { 0.0 } else { 180.0 };
        let (yaw, pitch) = ((seat + self.yaw).to_radians(), self.pitch.to_radians());
        let level = Vec3::new(yaw.sin(), -yaw.cos(), 0.0);
        level * pitch.cos() + Vec3::UP * pitch.sin()
    }
}

/// `yaw 30, pitch 45, zoom 100%`.
impl fmt::Display for Camera {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [yaw, pitch, zoom] =
            [self.yaw, self.pitch, 100.0 * self.zoom].map(|number| number.round() as i32);
        write!(f, "yaw {yaw}, pitch {pitch}, zoom {zoom}%")
    }
}

impl CameraMove {
    /// How much one key, or one notch of the wheel, zooms in.
    pub(crate) const ZOOM_STEP: f64 = 1.1;

    /// What a key does when it is held with Shift.
    pub(crate) fn with_shift(key: Key) -> Option<CameraMove> {
        let (right, up) = match key {
            Key::Left => (-15.0, 0.0),
            Key::Right => (15.0, 0.0),
            Key::Up => (0.0, 8.0),
            Key::Down => (0.0, -8.0),
            _ => return None,
        };
        Some(CameraMove::Orbit { right, up })
    }

    /// What a key does when it is held with Ctrl. Many keyboards have `+` above `=`.
    pub(crate) fn with_ctrl(key: Key) -> Option<CameraMove> {
        match key {
            Key::Char('+' | '=') => Some(CameraMove::Zoom(CameraMove::ZOOM_STEP)),
            Key::Char('-') => Some(CameraMove::Zoom(1.0 / CameraMove::ZOOM_STEP)),
            _ => None,
        }
    }
}
