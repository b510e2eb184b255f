//! The text field, which has the keys to itself while it is open.

use crate::board::Rules;
use crate::files::Request;
use crate::online::lounge::Field;
use crate::online::{Purpose, Wish};
use crate::stage::{Filing, Flow, Input, Key, Table};

/// No link or message is longer than this, in characters.
const LONGEST: usize = 400;

/// Text that is being written, on either side of the caret.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    purpose: Purpose,
    before: String,
    after: String,
    has_keys: bool,
    /// Whether the text was put there for the player, so that typing replaces it.
    is_suggestion: bool,
}

impl Draft {
    /// A field that has the keys, and suggests this text.
    pub(super) fn open(purpose: Purpose, text: &str) -> Draft {
        Draft {
            purpose,
            before: text.to_owned(),
            after: String::new(),
            has_keys: true,
            is_suggestion: true,
        }
    }

    /// An empty field for chat, which leaves the keys to the board.
    pub(super) fn shut() -> Draft {
        Draft {
            has_keys: false,
            ..Draft::open(Purpose::Chat, "")
        }
    }

    pub(super) fn focus(&mut self) {
        self.has_keys = true;
    }

    /// Text for this purpose has been accepted. A chat goes on, and a name is done with.
    pub(super) fn finish(&mut self, purpose: Purpose) {
        if self.purpose == purpose {
            let has_keys = self.has_keys && purpose == Purpose::Chat;
            *self = Draft::shut();
            self.has_keys = has_keys;
        }
    }

    /// Puts a remark that may have been lost back in the field, before whatever is there.
    pub(super) fn give_back(&mut self, remark: &str) {
        if self.purpose == Purpose::Chat {
            let is_empty = self.before.is_empty() && self.after.is_empty();
            let space = if is_empty { "" } else { " " };
            self.before = format!("{remark}{space}{}", self.before);
            self.is_suggestion = false;
        }
    }

    /// What the text asks for.
    pub(super) fn wish(&self) -> Wish {
        let text = self.field().text;
        match self.purpose {
            Purpose::Address => Wish::Visit(text),
            Purpose::Chat => Wish::Say(text),
            Purpose::Name => Wish::Name(text),
        }
    }

    pub(super) fn field(&self) -> Field {
        Field {
            purpose: self.purpose,
            hint: match self.purpose {
                Purpose::Address => "A link, or a server's address",
                Purpose::Chat => "Say something",
                Purpose::Name => "Your name",
            },
            text: format!("{}{}", self.before, self.after),
            caret: self.has_keys.then_some(self.before.len()),
        }
    }

    /// Takes every key while the field is open, so that `e4` in a chat moves nothing.
    pub(super) fn handle(&mut self, input: &Input, table: &mut Table<impl Rules>) -> Flow {
        match input {
            _ if !self.has_keys => return Flow::Pass,
            Input::Key(Key::Enter) if self.field().text.trim().is_empty() => self.let_go(),
            Input::Key(Key::Enter) => table.send(Wish::Submit.into()),
            Input::Key(Key::Tab) => self.let_go(),
            Input::Key(key) => self.press(*key),
            Input::File(Filing::Request(Request::Paste(text))) => {
                let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
                line.chars().for_each(|it| self.press(Key::Char(it)));
            }
            // To browse would cancel, and the rest of the sentence would go to the board.
            Input::Wheel(_) => {}
            Input::Cancel | Input::Press(_) => {
                self.let_go();
                return Flow::Pass;
            }
            _ => return Flow::Pass,
        }
        Flow::Stop
    }

    /// With no server there is no board to give the keys to.
    fn let_go(&mut self) {
        match self.purpose {
            Purpose::Address => {}
            Purpose::Chat => self.has_keys = false,
            Purpose::Name => *self = Draft::shut(),
        }
    }

    fn press(&mut self, key: Key) {
        if std::mem::take(&mut self.is_suggestion) && matches!(key, Key::Char(_)) {
            self.before.clear();
        }
        let length = self.before.chars().count() + self.after.chars().count();
        match key {
            Key::Char(symbol) if length < LONGEST && !symbol.is_control() => {
                self.before.push(symbol);
            }
            Key::Backspace => _ = self.before.pop(),
            Key::Left => {
                self.after = self
                    .before
                    .pop()
                    .into_iter()
                    .chain(self.after.chars())
                    .collect()
            }
            Key::Right if !self.after.is_empty() => self.before.push(self.after.remove(0)),
            Key::Home => self.after.insert_str(0, &std::mem::take(&mut self.before)),
            Key::End => self.before += &std::mem::take(&mut self.after),
            _ => {}
        }
    }
}
