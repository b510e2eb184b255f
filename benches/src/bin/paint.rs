//! What a frame costs, in bare boards: 64 squares and 32 outlined discs at 800×800.
//!
//!     cargo run --release --manifest-path benches/Cargo.toml --features gui --bin paint

use std::error::Error;
use std::time::{Duration, Instant};

use piet_common::kurbo::{BezPath, Circle, Point, Rect, Shape, Size};
use piet_common::{Color, Device, Piet, RenderContext};
use rookbook::chess::TakeTurns;
use rookbook::notation::FromFen;
use rookbook::paint::{Theme, paint};
use rookbook::stage::solid::CameraMove;
use rookbook::stage::{Input, Player, Stage, damage, layers};

const CANVAS: Size = Size::new(800.0, 800.0);
const ROUNDS: usize = 200;

/// All 32 pieces, with a knight that has quiet moves and a capture.
const MIDDLEGAME: &str = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w";

/// One kind of frame: its name, and how to paint the nth of them.
type Case = (&'static str, Box<dyn FnMut(&mut Piet, usize)>);

fn bare_board(rc: &mut Piet) {
    for index in 0..64 {
        let (column, row) = (index % 8, index / 8);
        let corner = Point::new(f64::from(column) * 100.0, f64::from(row) * 100.0);
        let cell = Rect::from_origin_size(corner, (100.0, 100.0));
        let is_light = (column + row) % 2 == 0;
        rc.fill(
            cell,
            &if is_light {
                Theme::DARK.light
            } else {
                Theme::DARK.dark
            },
        );
        if !(2..6).contains(&row) {
            let disc = Circle::new(cell.center(), 35.0);
            rc.fill(disc, &Color::WHITE);
            rc.stroke(disc, &Color::BLACK, 2.0);
        }
    }
}

/// Stage 05 in the middle of a drag, with every mark on and the banner up.
fn busy_stage() -> Result<Stage<TakeTurns>, Box<dyn Error>> {
    let stage = Stage::new(TakeTurns::from_fen(MIDDLEGAME)?)
        .with(layers::Drag::default())
        .with(layers::TargetHighlight::default())
        .with(layers::ClickToMove::default())
        .with(layers::ValidMoves)
        .with(layers::Coverage)
        .with(layers::TurnOrder)
        .with(layers::Banner::default());
    let mut player = Player::new(stage);
    player.play(&"click a7; press f3; hover g5".parse()?)?;
    Ok(player.stage().clone())
}

/// All that one mouse event costs: the layers, the damage, and painting it. The
/// piece goes to and fro across the covered and crowded half of the board.
fn drag_frame(rc: &mut Piet, stage: &mut Stage<TakeTurns>, round: usize) {
    let along = (round % 100).abs_diff(50) as f64;
    let pixel = Point::new(100.0 + 12.0 * along, 130.0 + 5.0 * along);
    let old = stage.clone();
    stage.handle(Input::Hover(old.scene().view(CANVAS).pointer(pixel)));
    let damaged = damage(old.scene(), stage.scene(), &*stage.scene().view(CANVAS));
    let dirty = damaged.unwrap_or(vec![CANVAS.to_rect()]);
    rc.clip(
        dirty
            .iter()
            .flat_map(|rect| rect.path_elements(0.1))
            .collect::<BezPath>(),
    );
    paint(rc, stage.scene(), &Theme::DARK, CANVAS, &dirty);
}

/// One degree further round the board, which changes every pixel.
fn orbit_frame(rc: &mut Piet, stage: &mut Stage<TakeTurns>) {
    let (right, up) = (1.0, 0.0);
    stage.handle(Input::Camera(CameraMove::Orbit { right, up }));
    paint(rc, stage.scene(), &Theme::DARK, CANVAS, &[CANVAS.to_rect()]);
}

fn cases() -> Result<Vec<Case>, Box<dyn Error>> {
    let (still, mut dragged) = (busy_stage()?, busy_stage()?);
    let mut orbited = Stage::new(TakeTurns::from_fen(MIDDLEGAME)?).with(layers::Orbit::default());
    let mut busy_orbited = busy_stage()?.with(layers::Orbit::default());
    let mut solid_dragged = busy_orbited.clone();
    let everything = [CANVAS.to_rect()];
    Ok(vec![
        ("the bare board", Box::new(|rc, _| bare_board(rc))),
        (
            "stage 05, whole, with every mark",
            Box::new(move |rc, _| paint(rc, still.scene(), &Theme::DARK, CANVAS, &everything)),
        ),
        (
            "stage 05, one frame of a drag",
            Box::new(move |rc, round| drag_frame(rc, &mut dragged, round)),
        ),
        (
            "stage 16, one frame of an orbit",
            Box::new(move |rc, _| orbit_frame(rc, &mut orbited)),
        ),
        (
            "stage 16, the same with every mark",
            Box::new(move |rc, _| orbit_frame(rc, &mut busy_orbited)),
        ),
        (
            "stage 16, one frame of a drag",
            Box::new(move |rc, round| drag_frame(rc, &mut solid_dragged, round)),
        ),
    ])
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut device = Device::new()?;
    let mut bitmap = device.bitmap_target(CANVAS.width as usize, CANVAS.height as usize, 1.0)?;
    let mut cases = cases()?;
    let mut times = vec![Vec::<Duration>::new(); cases.len()];
    // Interleaved, so that a busy moment on the machine slows every case alike.
    for round in 0..ROUNDS {
        for ((_, frame), times) in cases.iter_mut().zip(&mut times) {
            let mut rc = bitmap.render_context();
            let start = Instant::now();
            rc.save()?;
            frame(&mut rc, round);
            rc.restore()?;
            rc.finish()?;
            times.push(start.elapsed());
        }
    }
    times.iter_mut().for_each(|times| times.sort());
    let median = |case: usize| times[case][ROUNDS / 2].as_secs_f64();
    println!("| frame | median | bare boards |\n|---|---|---|");
    for (case, (name, _)) in cases.iter().enumerate() {
        println!(
            "| {name} | {:.2} ms | {:.2} |",
            median(case) * 1e3,
            median(case) / median(0)
        );
    }
    Ok(())
}
