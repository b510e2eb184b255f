//! What a web page does for a program that has no screen, disk or clipboard of its own.
//!
//! These are the methods of `page`, an object that `docs/site/board/page.js` makes before it
//! starts the program. None of them calls back into the program before it returns.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// The position that the page asks to start from.
    pub fn fen() -> Option<String>;

    /// Gives the page a function to call with each order's name and text.
    pub fn listen(obey: &Closure<dyn FnMut(String, String)>);

    /// Shows a frame of snapshot text.
    pub fn show(frame: &str);

    /// Shows the lounge of online play, which is given as JSON; `null` puts it away.
    pub fn lounge(json: &str);

    /// Adds to what a terminal has printed.
    pub fn print(text: &str);

    /// Says how many steps of the tour have been played, and of how many.
    pub fn toured(played: usize, steps: usize);

    /// Says why the program cannot go on.
    pub fn fail(cause: &str);

    /// Asks for a file, of which no more than `most` bytes need be read. The order `open` follows.
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(most: usize);

    /// The file of this name, if it is the last that was chosen or downloaded.
    pub fn file(name: &str) -> Option<Vec<u8>>;

    /// Hands the reader a file.
    pub fn download(name: &str, bytes: &[u8]);

    /// Puts text on the clipboard.
    pub fn copy(text: &str);

    /// The game that was left, as a save.
    #[wasm_bindgen(js_name = keptGame)]
    pub fn kept_game() -> Option<String>;

    /// Keeps a save in place of the last, or forgets it. Gives the cause of a failure.
    #[wasm_bindgen(js_name = keepGame)]
    pub fn keep_game(save: Option<&str>) -> Option<String>;

    /// Moves the game that was left out of harm's way, and gives its new name.
    #[wasm_bindgen(js_name = setGameAside)]
    pub fn set_game_aside() -> String;
}
