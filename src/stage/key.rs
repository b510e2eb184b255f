//! The keys that a stage can be told of.

/// A key, pressed without Ctrl. Escape is not here: it is
/// [`Input::Cancel`](super::Input::Cancel), like a right click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// A key that prints this character.
    Char(char),
    /// Enter, or Return.
    Enter,
    /// Backspace.
    Backspace,
    /// Tab.
    Tab,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Home.
    Home,
    /// End.
    End,
}

impl Key {
    /// The key with this name, in either case: a single character, or a name
    /// such as `Enter`. An arrow is `Left` or, as on the web, `ArrowLeft`.
    pub fn from_name(name: &str) -> Option<Key> {
        let mut symbols = name.chars();
        if let (Some(symbol), None) = (symbols.next(), symbols.next()) {
            return (!symbol.is_control()).then_some(Key::Char(symbol));
        }
        Some(match name.to_ascii_lowercase().as_str() {
            "space" => Key::Char(' '),
            "enter" | "return" => Key::Enter,
            "backspace" => Key::Backspace,
            "tab" => Key::Tab,
            "left" | "arrowleft" => Key::Left,
            "right" | "arrowright" => Key::Right,
            "up" | "arrowup" => Key::Up,
            "down" | "arrowdown" => Key::Down,
            "home" => Key::Home,
            "end" => Key::End,
            _ => return None,
        })
    }
}
