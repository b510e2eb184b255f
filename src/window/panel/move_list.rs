//! The scrolling list of moves.

use std::rc::Rc;
use std::sync::Arc;

use druid::piet::TextLayout;
use druid::widget::Scroll;
use druid::widget::prelude::*;
use druid::{Color, Point, Rect, WidgetExt, lens};

use super::LiveBook;
use super::style::{ACCENT, INSET, MUTED, TEXT};
use super::typeset::{Cell, Kind, typeset};
use crate::board::Replay;
use crate::notation::{Notation, Seek, Sheet};
use crate::stage::Input;

/// All that the list shows. Two of these are compared by a pointer and a number.
#[derive(Clone, Data)]
struct Listing {
    sheet: Arc<Sheet>,
    /// Which move is in view, counting from 1. At the start none is.
    viewed: Option<usize>,
}

impl Listing {
    fn new<R: Replay + Notation>(stage: &LiveBook<R>) -> Listing {
        let book = &stage.table().rules;
        let index = book.sheet().moves().position(|mv| mv.node == book.viewed());
        Listing {
            sheet: Arc::clone(book.sheet()),
            viewed: index.map(|index| index + 1),
        }
    }
}

pub(super) fn move_list<R: Replay + Notation>() -> impl Widget<LiveBook<R>> {
    let put_back = |stage: &mut LiveBook<R>, listing: Listing| {
        if let Some(count) = listing.viewed
            && listing.viewed != Listing::new(stage).viewed
        {
            Rc::make_mut(stage).handle(Input::Browse(Seek::Listed(count)));
        }
    };
    let list = InSight {
        scroll: Scroll::new(Moves::default()).vertical(),
        is_due: true,
    };
    list.expand().lens(lens::Map::new(Listing::new, put_back))
}

/// The moves, at their full height. One widget paints them all, and only those in
/// sight: a label for each would make a long game slow to lay out.
#[derive(Default)]
struct Moves {
    cells: Vec<Cell>,
    /// The size that the cells fill, unless they must be set afresh.
    size: Option<Size>,
    /// The move under the pointer.
    hot: Option<usize>,
}

impl Moves {
    fn move_at(&self, point: Point) -> Option<usize> {
        self.cells
            .iter()
            .find(|cell| cell.area.contains(point))?
            .listed
    }

    fn paint_cell(&self, ctx: &mut PaintCtx, cell: &Cell, viewed: Option<usize>, env: &Env) {
        let is = |which: Option<usize>| cell.listed.is_some() && cell.listed == which;
        let plate = cell.area.inset(-1.0).to_rounded_rect(4.0);
        let mut ink = env.get(if cell.listed.is_some() { TEXT } else { MUTED });
        match cell.kind {
            Kind::Number => ctx.fill(cell.area, &env.get(INSET)),
            Kind::Rule => return ctx.fill(cell.area, &ink.with_alpha(0.4)),
            _ if is(viewed) => {
                ctx.fill(plate, &env.get(ACCENT));
                ink = Color::WHITE;
            }
            _ if is(self.hot) && ctx.is_hot() => ctx.fill(plate, &ink.with_alpha(0.1)),
            _ => {}
        }
        if let Some(text) = cell
            .kind
            .lay_out(ctx.text(), &cell.text, cell.area.width(), ink)
        {
            let top = cell.area.center().y - text.size().height / 2.0;
            ctx.draw_text(&text, (cell.area.x0 + cell.kind.padding(), top.round()));
        }
    }
}

impl Widget<Listing> for Moves {
    fn event(&mut self, ctx: &mut EventCtx, event: &Event, listing: &mut Listing, _: &Env) {
        match event {
            Event::MouseDown(mouse) if mouse.button.is_left() => {
                listing.viewed = self.move_at(mouse.pos).or(listing.viewed);
            }
            Event::MouseMove(mouse) if self.hot != self.move_at(mouse.pos) => {
                self.hot = self.move_at(mouse.pos);
                ctx.request_paint();
            }
            _ => {}
        }
    }

    fn lifecycle(&mut self, ctx: &mut LifeCycleCtx, event: &LifeCycle, _: &Listing, _: &Env) {
        if let LifeCycle::HotChanged(_) = event {
            ctx.request_paint();
        }
    }

    fn update(&mut self, ctx: &mut UpdateCtx, old: &Listing, new: &Listing, _: &Env) {
        if !old.sheet.same(&new.sheet) {
            self.size = None;
            ctx.request_layout();
        }
        ctx.request_paint();
    }

    fn layout(
        &mut self,
        ctx: &mut LayoutCtx,
        room: &BoxConstraints,
        listing: &Listing,
        _: &Env,
    ) -> Size {
        let width = room.max().width;
        self.size.take_if(|size| size.width != width);
        *self.size.get_or_insert_with(|| {
            let (cells, height) = typeset(&listing.sheet, width, ctx.text());
            self.cells = cells;
            Size::new(width, height)
        })
    }

    fn paint(&mut self, ctx: &mut PaintCtx, listing: &Listing, env: &Env) {
        let dirty = ctx.region().bounding_box();
        for cell in &self.cells {
            if cell.area.intersect(dirty).area() > 0.0 {
                self.paint_cell(ctx, cell, listing.viewed, env);
            }
        }
    }
}

/// Scrolls to the viewed move whenever that changes. It waits for `layout` to do so,
/// because until then a new move has no place to scroll to.
struct InSight {
    scroll: Scroll<Listing, Moves>,
    is_due: bool,
}

impl Widget<Listing> for InSight {
    fn event(&mut self, ctx: &mut EventCtx, event: &Event, listing: &mut Listing, env: &Env) {
        self.scroll.event(ctx, event, listing, env);
    }

    fn lifecycle(
        &mut self,
        ctx: &mut LifeCycleCtx,
        event: &LifeCycle,
        listing: &Listing,
        env: &Env,
    ) {
        self.scroll.lifecycle(ctx, event, listing, env);
    }

    fn update(&mut self, ctx: &mut UpdateCtx, old: &Listing, new: &Listing, env: &Env) {
        if !old.same(new) {
            self.is_due = true;
            ctx.request_layout();
        }
        self.scroll.update(ctx, old, new, env);
    }

    fn layout(
        &mut self,
        ctx: &mut LayoutCtx,
        room: &BoxConstraints,
        listing: &Listing,
        env: &Env,
    ) -> Size {
        let old_size = self.scroll.viewport_rect().size();
        let size = self.scroll.layout(ctx, room, listing, env);
        if std::mem::take(&mut self.is_due) || size != old_size {
            let mut cells = self.scroll.child().cells.iter();
            let cell = listing
                .viewed
                .and_then(|_| cells.find(|cell| cell.listed == listing.viewed));
            let area = cell.map_or(Rect::ZERO, |cell| cell.area);
            // Show a little of what comes before and after it, too.
            let context = ((size.height - area.height()) / 2.0)
                .clamp(0.0, 52.0)
                .floor();
            self.scroll.scroll_to(ctx, area.inflate(0.0, context));
        }
        size
    }

    fn paint(&mut self, ctx: &mut PaintCtx, listing: &Listing, env: &Env) {
        self.scroll.paint(ctx, listing, env);
    }
}
