//! Setting a sheet in a column: the main line as a table, and the rest as running text.

use druid::piet::{PietText, PietTextLayout, Text, TextLayout, TextLayoutBuilder};
use druid::{Color as Paint, FontFamily, FontStyle, Point, Rect, Size};

use crate::board::Color;
use crate::notation::{Entry, Sheet, WrittenMove};

const ROW_HEIGHT: f64 = 26.0;
const LINE_HEIGHT: f64 = 21.0;
const NUMBER_WIDTH: f64 = 44.0;
const MARGIN: f64 = 8.0;

/// Each variation is set in by this much more than its parent, as far as `DEEPEST`.
const INDENT: f64 = 12.0;
const DEEPEST: usize = 6;

/// What a box of the list holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Number,
    /// Stands for White's move, in a row that has only Black's.
    Ellipsis,
    MainMove,
    SideMove,
    Comment,
    /// The line down the left of a variation.
    Rule,
}

/// One box of the list.
pub(super) struct Cell {
    pub(super) area: Rect,
    pub(super) kind: Kind,
    pub(super) text: String,
    /// Which move of the list it is, counting from 1.
    pub(super) listed: Option<usize>,
}

impl Kind {
    /// The space between a box's left edge and its text.
    pub(super) fn padding(self) -> f64 {
        match self {
            Kind::Number | Kind::Ellipsis | Kind::MainMove => 10.0,
            _ => 4.0,
        }
    }

    /// Text in this kind's font, for a box of this width.
    pub(super) fn lay_out(
        self,
        fonts: &mut PietText,
        text: &str,
        width: f64,
        ink: Paint,
    ) -> Option<PietTextLayout> {
        let size = if self == Kind::MainMove { 14.0 } else { 12.5 };
        let builder = fonts.new_text_layout(text.to_owned()).text_color(ink);
        let builder = builder.font(FontFamily::SYSTEM_UI, size);
        let builder = match self {
            Kind::Comment => builder
                .default_attribute(FontStyle::Italic)
                .max_width((width - 2.0 * self.padding()).max(1.0)),
            _ => builder,
        };
        builder.build().ok()
    }
}

/// A compositor, part of the way down the column.
struct Setter<'a> {
    fonts: &'a mut PietText,
    width: f64,
    cells: Vec<Cell>,
    /// Where the next box goes if it continues the line, and where the next line starts.
    pen: Option<Point>,
    bottom: f64,
    /// The top of each variation that is open.
    open: Vec<f64>,
    moves: usize,
}

/// The boxes of a sheet in a column of this width, and the height that they fill.
pub(super) fn typeset(sheet: &Sheet, width: f64, fonts: &mut PietText) -> (Vec<Cell>, f64) {
    let mut setter = Setter {
        fonts,
        width,
        cells: Vec::new(),
        pen: None,
        bottom: 0.0,
        open: Vec::new(),
        moves: 0,
    };
    for entry in sheet.entries() {
        match entry {
            Entry::Move(mv) if setter.open.is_empty() => setter.main_move(mv),
            Entry::Move(mv) => setter.side_move(mv),
            Entry::Comment(words) => setter.comment(words),
            Entry::Open => setter.open(),
            Entry::Close => setter.close(),
        }
    }
    (setter.cells, setter.bottom)
}

impl Setter<'_> {
    fn put(&mut self, kind: Kind, origin: Point, size: Size, text: String) {
        let is_move = matches!(kind, Kind::MainMove | Kind::SideMove);
        self.moves += usize::from(is_move);
        let (area, listed) = (
            Rect::from_origin_size(origin, size),
            is_move.then_some(self.moves),
        );
        self.cells.push(Cell {
            area,
            kind,
            text,
            listed,
        });
        self.bottom = self.bottom.max(area.y1);
        self.pen = is_move.then_some(Point::new(area.x1, area.y0));
    }

    /// The start of a new line of running text.
    fn new_line(&self) -> Point {
        let depth = self.open.len().min(DEEPEST);
        Point::new(MARGIN + INDENT * depth as f64, self.bottom)
    }

    fn measure(&mut self, kind: Kind, text: &str, width: f64) -> Size {
        let layout = kind.lay_out(self.fonts, text, width, Paint::BLACK);
        layout.map_or(Size::ZERO, |layout| layout.size().ceil())
    }

    /// The table's boxes are all one size, so a long game needs no text measured.
    fn main_move(&mut self, mv: &WrittenMove) {
        let size = Size::new(((self.width - NUMBER_WIDTH) / 2.0).floor(), ROW_HEIGHT);
        if mv.side == Color::White || self.pen.is_none() {
            let (top, number) = (self.bottom, Size::new(NUMBER_WIDTH, ROW_HEIGHT));
            self.put(
                Kind::Number,
                Point::new(0.0, top),
                number,
                mv.number.to_string(),
            );
            if mv.side == Color::Black {
                self.put(
                    Kind::Ellipsis,
                    Point::new(NUMBER_WIDTH, top),
                    size,
                    "…".to_owned(),
                );
            }
        }
        let column = if mv.side == Color::White {
            0.0
        } else {
            size.width
        };
        let origin = Point::new(NUMBER_WIDTH + column, self.bottom - ROW_HEIGHT);
        self.put(Kind::MainMove, origin, size, mv.label());
    }

    fn side_move(&mut self, mv: &WrittenMove) {
        let text = mv.prefix(self.pen.is_some()) + &mv.label();
        let width =
            self.measure(Kind::SideMove, &text, self.width).width + 2.0 * Kind::SideMove.padding();
        let fitting = self.pen.filter(|pen| pen.x + width <= self.width - MARGIN);
        let origin = fitting.unwrap_or(self.new_line());
        self.put(Kind::SideMove, origin, Size::new(width, LINE_HEIGHT), text);
    }

    fn comment(&mut self, words: &str) {
        let origin = self.new_line();
        let width = self.width - MARGIN - origin.x;
        let height = self.measure(Kind::Comment, words, width).height + MARGIN;
        self.put(
            Kind::Comment,
            origin,
            Size::new(width, height),
            words.to_owned(),
        );
    }

    fn open(&mut self) {
        self.pen = None;
        self.bottom += 3.0;
        self.open.push(self.bottom);
    }

    fn close(&mut self) {
        let x = self.new_line().x - 5.0;
        let top = self.open.pop().unwrap_or(self.bottom);
        self.put(
            Kind::Rule,
            Point::new(x, top),
            Size::new(2.0, self.bottom - top),
            String::new(),
        );
        self.bottom += 3.0;
    }
}
