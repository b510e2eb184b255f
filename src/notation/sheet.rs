//! A tree of moves, set down in the order in which it is read.

use crate::board::{Color, Glyph, MoveTree, NodeId, Stop};

/// The move list: each variation comes straight after the move that it replaces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    entries: Vec<Entry>,
}

/// One thing on a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// A move.
    Move(WrittenMove),
    /// An annotator's words.
    Comment(String),
    /// A variation begins.
    Open,
    /// It ends.
    Close,
}

/// A move as it stands on a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenMove {
    /// The node that it leads to.
    pub node: NodeId,
    /// Its number, which White's move and Black's reply share.
    pub number: u32,
    /// Who played it.
    pub side: Color,
    /// The move in algebraic notation.
    pub san: String,
    /// An annotator's signs.
    pub glyphs: Vec<Glyph>,
}

impl Sheet {
    pub(super) fn new(tree: &MoveTree, written: impl Fn(NodeId) -> WrittenMove) -> Sheet {
        let entries_of = |node: NodeId| {
            let comment = |text: &str| {
                let words: Vec<&str> = text.split_whitespace().collect();
                (!words.is_empty()).then(|| Entry::Comment(words.join(" ")))
            };
            let (notes, ply) = (&tree[node].notes, tree[node].ply());
            let mv = ply.map(|_| Entry::Move(written(node)));
            [comment(&notes.before), mv, comment(&notes.after)]
                .into_iter()
                .flatten()
        };
        let mut entries: Vec<Entry> = entries_of(MoveTree::ROOT).collect();
        for stop in tree.reading_order() {
            match stop {
                Stop::Move(node) => entries.extend(entries_of(node)),
                Stop::Open => entries.push(Entry::Open),
                Stop::Close => entries.push(Entry::Close),
            }
        }
        Sheet { entries }
    }

    /// Everything, in reading order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Just the moves, in reading order.
    pub fn moves(&self) -> impl Iterator<Item = &WrittenMove> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Move(mv) => Some(mv),
            _ => None,
        })
    }

    /// The sheet on one line, with one move in square brackets if asked:
    /// `1. e4 e5 (1... [c5]) 2. Nf3`.
    pub fn text(&self, marked: Option<NodeId>) -> String {
        let (mut text, mut follows_move) = (String::new(), false);
        for entry in &self.entries {
            if !(text.is_empty() || text.ends_with('(') || *entry == Entry::Close) {
                text.push(' ');
            }
            text += &match entry {
                Entry::Move(mv) if Some(mv.node) == marked => {
                    format!("{}[{}]", mv.prefix(follows_move), mv.label())
                }
                Entry::Move(mv) => mv.prefix(follows_move) + &mv.label(),
                Entry::Comment(words) => format!("{{{words}}}"),
                Entry::Open => "(".to_owned(),
                Entry::Close => ")".to_owned(),
            };
            follows_move = matches!(entry, Entry::Move(_));
        }
        text
    }
}

impl WrittenMove {
    /// The number as it is written. Black's move needs none straight after White's.
    pub(crate) fn prefix(&self, follows_move: bool) -> String {
        match self.side {
            Color::White => format!("{}. ", self.number),
            Color::Black if follows_move => String::new(),
            Color::Black => format!("{}... ", self.number),
        }
    }

    /// The move with its signs: `Nf3!? ±`.
    pub fn label(&self) -> String {
        let signs = self.glyphs.iter().map(|&glyph| printed(glyph));
        self.san.clone() + &signs.collect::<String>()
    }
}

/// A glyph as chess books print it. A verdict on the move stands close against it.
fn printed(Glyph(number): Glyph) -> String {
    let sign = match number {
        1..=6 => return ["!", "?", "!!", "??", "!?", "?!"][usize::from(number) - 1].to_owned(),
        7 => "□",
        10 => "=",
        13 => "∞",
        14 => "+=",
        15 => "=+",
        16 => "±",
        17 => "∓",
        18 => "+−",
        19 => "−+",
        22 | 23 => "⊙",
        36 | 37 => "↑",
        40 | 41 => "→",
        132 | 133 => "⇆",
        146 => "N",
        _ => return format!(" ${number}"),
    };
    format!(" {sign}")
}
