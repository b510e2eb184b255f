//! Picking things out of what a client heard.

use rookbook::online::protocol::{Event, GameView, Reason, Refusal, Status};

/// The one refusal among these events.
#[track_caller]
pub fn refusal(events: Vec<Event>) -> Refusal {
    let mut refusals = events.iter().filter(|it| matches!(it, Event::Refused(_)));
    match (refusals.next(), refusals.next()) {
        (Some(Event::Refused(refusal)), None) => refusal.clone(),
        _ => panic!("wanted one refusal: {events:?}"),
    }
}

#[track_caller]
pub fn refused(events: Vec<Event>, reason: Reason) {
    let refusal = refusal(events);
    assert_eq!(refusal.reason, reason, "{refusal}");
}

/// The last status among events that have no refusal.
#[track_caller]
pub fn status(events: Vec<Event>) -> Status {
    let is_refused = events.iter().any(|it| matches!(it, Event::Refused(_)));
    match events.iter().rfind(|it| matches!(it, Event::Status { .. })) {
        Some(Event::Status { status, .. }) if !is_refused => status.clone(),
        _ => panic!("wanted a status: {events:?}"),
    }
}

pub fn moved(events: &[Event]) -> Vec<(usize, &str)> {
    let moves = events.iter().filter_map(|event| match event {
        Event::Moved { ply, played, .. } => Some((ply.0, played.mv.as_str())),
        _ => None,
    });
    moves.collect()
}

pub fn moves(view: &GameView) -> String {
    let moves: Vec<_> = view.moves.iter().map(|played| played.mv.as_str()).collect();
    moves.join(" ")
}

pub fn chat(events: Vec<Event>) -> Vec<String> {
    let lines = events.into_iter().flat_map(|event| match event {
        Event::Chat { lines, .. } => lines,
        _ => Vec::new(),
    });
    lines.map(|line| line.text.as_str().to_owned()).collect()
}
