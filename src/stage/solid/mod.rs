//! The board in three dimensions: a camera, solid pieces, and the view that they make.

mod camera;
mod carving;
mod knight;
mod lens;
mod model;
mod perspective;
mod ray;
mod section;
mod standing;
mod staunton;
mod steps;
mod vec3;

pub use camera::{Camera, CameraMove};
pub use lens::Lens;
pub use model::{Model, PieceSet, ProfileError};
pub use perspective::PerspectiveView;
pub use ray::Ray;
pub use vec3::Vec3;

pub(crate) use carving::{Carving, Face, Tone};
pub(crate) use perspective::THICKNESS;
pub(crate) use section::{Ring, Section};
pub(crate) use standing::Solid;
pub(super) use steps::{read_camera_key, read_orbit, read_zoom};
