//! Keeping the board the same as the server's.

use std::time::Duration;

use super::{BookTable, own_side};
use crate::board::{Color, History, Move, Rules};
use crate::notation::{Recordable, Scorebook};
use crate::online::client::Client;
use crate::online::protocol::{GameId, GameView, MoveText};
use crate::stage::Input;

/// What has been put on the board so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Mirror {
    game: Option<GameId>,
    moves: Vec<MoveText>,
    /// The side that the board was last turned to suit.
    faced: Option<Color>,
    /// How many of the [`Input::Cancel`]s on their way are ours.
    echoes: usize,
    /// Whether the server has a move or a game that these rules cannot play.
    pub(super) is_cracked: bool,
}

impl Mirror {
    /// Compares the board with what the client knows, and changes the board.
    pub(super) fn reflect<R: Recordable>(
        &mut self,
        client: Option<&Client>,
        table: &mut BookTable<R>,
    ) {
        let view = client.and_then(Client::game);
        let moves: Vec<&MoveText> = client.into_iter().flat_map(Client::moves).collect();
        let is_same_game = self.game.as_ref() == view.map(|view| &view.game);
        let shared = self.moves.iter().zip(&moves).take_while(|(a, b)| a == *b);
        if is_same_game && shared.count() == self.moves.len() {
            for &text in &moves[self.moves.len()..] {
                self.add(text, table);
            }
        } else {
            self.start_again(view, &moves, table);
        }
        if let Some(view) = view {
            self.dress(view, table);
        }
    }

    /// Plays one more move, and lets the other layers know if it is in view.
    fn add<R: Recordable>(&mut self, text: &MoveText, table: &mut BookTable<R>) {
        let before = table.rules.position().clone();
        if let Some(mv) = self.play(text, &mut table.rules)
            && !table.rules.is_browsing()
        {
            let is_untouched = |&place: &_| table.rules.piece_at(place) == before.piece_at(place);
            table.held = table.held.filter(is_untouched);
            table.selected = table.selected.filter(is_untouched);
            table.send(Input::Played(mv));
        }
    }

    /// The server is not trusted to know the rules either.
    fn play<R: Recordable>(&mut self, text: &MoveText, book: &mut Scorebook<R>) -> Option<Move> {
        self.moves.push(text.clone());
        let live = book.positions_back_from(book.live()).next();
        let mv = live.and_then(|position| position.read_move(text.as_str()).ok());
        let mv = mv.filter(|&mv| !self.is_cracked && book.play_live(mv).is_ok());
        self.is_cracked = mv.is_none();
        mv
    }

    /// Writes the book afresh: this is another game, or a move of ours has been refused.
    fn start_again<R: Recordable>(
        &mut self,
        view: Option<&GameView>,
        moves: &[&MoveText],
        table: &mut BookTable<R>,
    ) {
        let start = R::start_of(view.map(|view| view.variant).unwrap_or_default());
        (self.is_cracked, self.moves) = (view.is_some() && start.is_none(), Vec::new());
        table.rules = Scorebook::new(start.unwrap_or_default());
        for text in moves {
            self.play(text, &mut table.rules);
        }
        let game = view.map(|view| view.game.clone());
        if self.game != game {
            (self.game, self.faced, table.bottom) = (game, None, Color::White);
            // An input that announces nothing, so that no piece slides in from the last game.
            table.send(Input::Elapsed(Duration::ZERO));
        }
        self.cancel(table);
    }

    /// Copies all but the moves: the names, the end, and which side is ours.
    fn dress<R: Recordable>(&mut self, view: &GameView, table: &mut BookTable<R>) {
        for (tag, side) in ["White", "Black"].into_iter().zip(Color::ALL) {
            let name = view.status.seat(side).map_or("?", |it| it.name.as_str());
            if table.rules.tag(tag) != Some(name) {
                table.rules.set_tag(tag, name);
            }
        }
        if let Some(end) = &view.status.end
            && table.rules.result().is_none()
        {
            table.rules.conclude(end.outcome());
            self.cancel(table);
        }
        if let Some(side) = own_side(view).filter(|&side| self.faced != Some(side)) {
            (self.faced, table.bottom) = (Some(side), side);
        }
    }

    /// Whatever was held or half asked for belongs to the game as it was.
    fn cancel<R: Recordable>(&mut self, table: &mut BookTable<R>) {
        (table.held, table.selected) = (None, None);
        self.echoes += 1;
        table.send(Input::Cancel);
    }

    /// Whether the [`Input::Cancel`] that has just arrived is one that we sent.
    pub(super) fn take_echo(&mut self) -> bool {
        let fewer = self.echoes.checked_sub(1);
        self.echoes = fewer.unwrap_or_default();
        fewer.is_some()
    }
}
