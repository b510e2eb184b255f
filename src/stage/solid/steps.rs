//! Reading the steps of a script that move the camera.

use super::CameraMove;
use crate::stage::{Input, Key};

fn read_number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

/// `orbit 30 -10`: thirty degrees to the right, and ten lower.
pub(in crate::stage) fn read_orbit(right: &str, up: &str) -> Result<Input, String> {
    let degrees = |word| read_number(word).ok_or(format!("{word:?} is not a number of degrees"));
    let (right, up) = (degrees(right)?, degrees(up)?);
    Ok(Input::Camera(CameraMove::Orbit { right, up }))
}

/// `zoom 1.5`: half as large again.
pub(in crate::stage) fn read_zoom(word: &str) -> Result<Input, String> {
    match read_number(word) {
        Some(factor) if factor > 0.0 => Ok(Input::Camera(CameraMove::Zoom(factor))),
        _ => Err(format!("{word:?} is not a factor such as 1.5 or 0.8")),
    }
}

/// `shift+left` or `ctrl++`, if that is a key that moves the camera.
pub(in crate::stage) fn read_camera_key(name: &str) -> Option<Input> {
    let (held, key) = name.split_once('+')?;
    let by = match held {
        "shift" => CameraMove::with_shift(Key::from_name(key)?),
        "ctrl" | "cmd" => CameraMove::with_ctrl(Key::from_name(key)?),
        _ => None,
    };
    by.map(Input::Camera)
}
