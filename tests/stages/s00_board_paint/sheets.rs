//! The pictures in chapter 00 that no stage paints. `scripts/refresh` saves them.

use std::path::Path;

use druid::{Color as Paint, Point, Rect, RenderContext, Size, Vec2};
use rookbook::board::{Board, Piece, Square};
use rookbook::paint::{Picture, Theme, paint_piece};
use rookbook::stage::Scene;

use crate::screen::each_pixel;

const THEME: Theme = Theme::DARK;
const SIDES: [f64; 3] = [128.0, 64.0, 32.0];

fn save_if_refreshing(picture: &Picture, name: &str) {
    if std::env::var_os("ROOKBOOK_REFRESH").is_some() {
        let figures = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/figures");
        picture.save(&figures.join(name)).unwrap();
    }
}

/// Every piece on both colours at every size, flowing like words on a page this wide.
fn specimens(width: f64) -> Vec<(Rect, Paint, Piece)> {
    let (mut specimens, mut corner) = (Vec::new(), Point::ZERO);
    for side in SIDES {
        for ground in [THEME.light, THEME.dark] {
            for piece in Piece::all() {
                specimens.push((Rect::from_origin_size(corner, (side, side)), ground, piece));
                corner.x += side;
                if corner.x >= width {
                    corner = Point::new(0.0, corner.y + side);
                }
            }
        }
    }
    specimens
}

#[test]
fn the_sheet_shows_twelve_different_pieces() {
    let size = Size::new(768.0, 672.0);
    let specimens = specimens(size.width);
    let sheet = Picture::paint(size, |rc| {
        for &(cell, ground, piece) in &specimens {
            rc.fill(cell, &ground);
            paint_piece(rc, cell, piece);
        }
    });
    let sheet = sheet.unwrap();
    let crop = |cell: Rect| -> Vec<Paint> {
        let color = |pixel| sheet.color_at(pixel + cell.origin().to_vec2()).unwrap();
        each_pixel(cell.size()).map(color).collect()
    };
    for set in specimens.chunks(12) {
        let crops: Vec<_> = set.iter().map(|&(cell, ..)| crop(cell)).collect();
        for (a, b) in (0..12).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let pairs = crops[a].iter().zip(&crops[b]);
            let unlike = pairs.filter(|(a, b)| a != b).count();
            let (one, other) = (set[a], set[b]);
            assert!(unlike > crops[a].len() / 10, "{one:?} is like {other:?}");
        }
    }
    assert!(crop(size.to_rect()).iter().all(|c| c.as_rgba8().3 == 255));
    save_if_refreshing(&sheet, "pieces.png");
}

/// Chapter 02 repaints single cells, and counts on this.
#[test]
fn every_piece_on_the_sheet_stays_in_its_cell() {
    for side in SIDES {
        let size = Size::new(side + 16.0, side + 16.0);
        let cell = size.to_rect().inset(-8.0);
        for piece in Piece::all() {
            let picture = Picture::paint(size, |rc| paint_piece(rc, cell, piece)).unwrap();
            let is_inked = |&pixel: &Point| picture.color_at(pixel).unwrap().as_rgba8().3 > 0;
            let inked: Vec<Point> = each_pixel(size).filter(is_inked).collect();
            assert!(inked.len() as f64 > cell.area() / 6.0, "{piece:?} is small");
            assert!(inked.iter().all(|&at| cell.contains(at)), "{piece:?}");
        }
    }
}

/// The squares as `docs/listings/first_window.rs` paints them, with no rounding.
fn unrounded(size: Size) -> Picture {
    let side = size.width / 8.0;
    let picture = Picture::paint(size, |rc| {
        rc.fill(size.to_rect(), &THEME.background);
        for square in Square::all() {
            let (column, row) = (square.file().index(), 7 - square.rank().index());
            let corner = Point::new(f64::from(column) * side, f64::from(row) * side);
            let cell = Rect::from_origin_size(corner, (side, side));
            rc.fill(cell, &THEME.square(square));
        }
    });
    picture.unwrap()
}

#[test]
fn the_sheet_of_seams_shows_what_rounding_cures() {
    const ZOOM: f64 = 16.0;
    let (size, detail) = (Size::new(501.0, 501.0), Size::new(15.0, 15.0));
    let before = unrounded(size);
    let after = Picture::of(&Scene::new(&Board::EMPTY), size).unwrap();
    let near_middle = |picture: &Picture, pixel: Point| {
        picture.color_at(pixel + Vec2::new(243.0, 243.0)).unwrap()
    };
    let blended = |picture: &Picture| {
        let colors = each_pixel(detail).map(|pixel| near_middle(picture, pixel));
        let is_blended = |color: &Paint| ![THEME.light, THEME.dark].contains(color);
        colors.filter(is_blended).count()
    };
    assert_eq!((blended(&before), blended(&after)), (29, 0));

    let page = Size::new(34.0, 17.0) * ZOOM;
    let sheet = Picture::paint(page, |rc| {
        rc.fill(page.to_rect(), &THEME.background);
        for (picture, left) in [(&before, 1.0), (&after, 18.0)] {
            for pixel in each_pixel(detail) {
                let block = Rect::from_origin_size(pixel + Vec2::new(left, 1.0), (1.0, 1.0));
                rc.fill(block.scale_from_origin(ZOOM), &near_middle(picture, pixel));
            }
        }
    });
    save_if_refreshing(&sheet.unwrap(), "00_seams.png");
}
