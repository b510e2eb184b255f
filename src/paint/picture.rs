//! Painting with no window.

use std::io;
use std::path::Path;

use kurbo::{Point, Size};
use piet::{Color, ImageBuf, ImageFormat, RenderContext};
use piet_common::{Device, Piet};

use super::{Theme, paint};
use crate::stage::Scene;

/// Pixels in memory, to save as a PNG or to probe in a test.
#[derive(Clone, Debug)]
pub struct Picture(ImageBuf);

/// Why a picture could not be made or saved.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The graphics library refused.
    #[error("cannot paint: {0}")]
    Paint(#[from] piet::Error),
    /// The file could not be written.
    #[error("cannot write {0}: {1}")]
    Write(String, io::Error),
}

impl Picture {
    /// A picture of a scene, in the theme that it asks for.
    ///
    /// # Errors
    /// If the graphics library cannot make a bitmap of this size.
    pub fn of(scene: &Scene, size: Size) -> Result<Picture, PictureError> {
        Picture::paint(size, |rc| {
            paint(rc, scene, Theme::of(scene), size, &[size.to_rect()])
        })
    }

    /// A picture of whatever `draw` paints.
    ///
    /// # Errors
    /// If the graphics library cannot make a bitmap of this size.
    pub fn paint(size: Size, draw: impl FnOnce(&mut Piet)) -> Result<Picture, PictureError> {
        let mut device = Device::new()?;
        let mut bitmap = device.bitmap_target(size.width as usize, size.height as usize, 1.0)?;
        let mut rc = bitmap.render_context();
        draw(&mut rc);
        rc.finish()?;
        drop(rc);
        Ok(Picture(bitmap.to_image_buf(ImageFormat::RgbaPremul)?))
    }

    /// The colour of the pixel that holds this point, if it is in the picture.
    pub fn color_at(&self, point: Point) -> Option<Color> {
        if !self.0.size().to_rect().contains(point) {
            return None;
        }
        let start = 4 * (point.y as usize * self.0.width() + point.x as usize);
        let pixel = &self.0.raw_pixels()[start..];
        Some(Color::rgba8(pixel[0], pixel[1], pixel[2], pixel[3]))
    }

    /// Writes the picture to a PNG file.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: &Path) -> Result<(), PictureError> {
        let write = || -> io::Result<()> {
            let mut bytes = Vec::new();
            let mut encoder =
                png::Encoder::new(&mut bytes, self.0.width() as u32, self.0.height() as u32);
            encoder.set_color(png::ColorType::Rgba);
            encoder.set_compression(png::Compression::Best);
            // A board repeats itself exactly, and filtering would hide that from the compressor.
            encoder.set_filter(png::FilterType::NoFilter);
            encoder
                .write_header()?
                .write_image_data(self.0.raw_pixels())?;
            std::fs::write(path, bytes)
        };
        write().map_err(|error| PictureError::Write(path.display().to_string(), error))
    }
}
