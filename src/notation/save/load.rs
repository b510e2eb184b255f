//! From a save to its record. Nothing is taken on trust: every move is played again.

use super::shape::{Heading, SavedGame, SavedMove, Variation};
use crate::board::{Glyph, MoveTree, NodeId, Notes, Outcome, Record};
use crate::notation::archive::Fault;
use crate::notation::pgn::score;
use crate::notation::recordable::{Turn, after, play_written, read_decision};
use crate::notation::{Limit, Recordable, Variant};

pub(in crate::notation) fn read<R: Recordable>(text: &str) -> Result<Record<R>, Fault> {
    let saved = serde_json::from_str(text).map_err(|error| Fault::json(text, &error))?;
    replay(&saved).map_err(|cause| Fault::new(0, cause))
}

/// A game's name and tags, as far as they can be made out.
pub(in crate::notation) fn heading(text: &str) -> Heading {
    serde_json::from_str(text).unwrap_or_default()
}

fn replay<R: Recordable>(saved: &SavedGame) -> Result<Record<R>, String> {
    let Some(usual) = Variant::from_name(&saved.game).and_then(R::start_of) else {
        return Err(format!("the game {:?} cannot be played here.", saved.game));
    };
    Limit::TAGS.check(saved.tags.len())?;
    for (name, value) in &saved.tags {
        Limit::TAG.check(name.len() + value.len())?;
    }
    let start = usual
        .set_up(&saved.start)
        .map_err(|error| format!("the start is wrong: {error}."))?;
    let mut record = Record::new(start);
    record.tags.clone_from(&saved.tags);
    record.moves = grow(saved, &record.start)?;
    record.moves[MoveTree::ROOT].notes = notes("", &saved.glyphs, &saved.comment)?;
    if let Some(words) = &saved.decision {
        record.decision = Some(decision(words, record.tag("Result"))?);
    }
    Ok(record)
}

fn decision(words: &str, result: Option<&str>) -> Result<Outcome, String> {
    let decision = read_decision(words).ok_or_else(|| format!("{words:?} is not a decision."))?;
    match result.and_then(score) {
        Some(result) if result != decision.score() => Err(format!(
            "the result is {result}, but the decision is {words:?}."
        )),
        _ => Ok(decision),
    }
}

/// The point before a move, from which a variation may set out.
#[derive(Clone)]
struct Fork<'a, R> {
    position: R,
    node: NodeId,
    last: Option<(Turn, &'a str)>,
    /// How many variations deep it lies.
    depth: usize,
}

fn grow<R: Recordable>(saved: &SavedGame, start: &R) -> Result<MoveTree, String> {
    let in_variations: usize = saved.variations.iter().map(|line| line.moves.len()).sum();
    Limit::PLIES.check(saved.moves.len() + in_variations)?;
    let mut tree = MoveTree::default();
    let root = Fork {
        position: start.clone(),
        node: MoveTree::ROOT,
        last: None,
        depth: 0,
    };
    let mut lines = vec![play_line(&mut tree, root, &saved.moves)?];
    for (number, Variation { line, after, moves }) in (1..).zip(&saved.variations) {
        let Some(mut fork) = lines
            .get(*line)
            .and_then(|forks| forks.get(*after))
            .cloned()
        else {
            return Err(format!(
                "variation {number} leaves line {line} after {after} of its moves, but there is no move there to replace."
            ));
        };
        fork.depth += 1;
        Limit::NESTING.check(fork.depth)?;
        let forks = play_line(&mut tree, fork, moves);
        lines.push(forks.map_err(|cause| format!("in variation {number}, {cause}"))?);
    }
    Ok(tree)
}

/// Adds a line to the tree, and gives the point before each of its moves.
fn play_line<'a, R: Recordable>(
    tree: &mut MoveTree,
    mut now: Fork<'a, R>,
    moves: &'a [SavedMove],
) -> Result<Vec<Fork<'a, R>>, String> {
    let mut forks = Vec::with_capacity(moves.len());
    for saved in moves {
        let (text, notes) = match saved {
            SavedMove::Plain(text) => (text, Notes::default()),
            SavedMove::Annotated(mv) => (&mv.text, notes(&mv.intro, &mv.glyphs, &mv.comment)?),
        };
        forks.push(now.clone());
        let (turn, last) = (Turn::of(&now.position), now.last);
        let ply = play_written(&mut now.position, text, || after(last))?;
        (now.node, now.last) = (tree.add(now.node, ply), Some((turn, text.as_str())));
        tree[now.node].notes = notes;
    }
    Ok(forks)
}

fn notes(intro: &str, glyphs: &[u8], comment: &str) -> Result<Notes, String> {
    Limit::COMMENT.check(intro.len().max(comment.len()))?;
    Ok(Notes {
        before: intro.to_owned(),
        after: comment.to_owned(),
        glyphs: glyphs.iter().copied().map(Glyph).collect(),
    })
}
