//! What the `pgn` and `save` targets ask of a file.

use rookbook::games::AnyPosition;
use rookbook::notation::{Format, GameReader, GameWriter, Source};

/// Each game is refused in words, or else survives being written in either format.
pub fn check(file: &[u8]) {
    let Ok(games) = GameReader::new(file, "input") else {
        return;
    };
    for game in games.map_while(Result::ok) {
        game.tags();
        let end = game.final_position::<AnyPosition>();
        let read = game.read::<AnyPosition>();
        assert_eq!(end.is_ok(), read.is_ok());
        let Ok(record) = read.map_err(|error| error.to_string()) else {
            continue;
        };
        for format in [Format::Json, Format::Pgn] {
            let again = through_a_file(&Source::new(&record, format));
            assert_eq!(again.final_position().as_ref().ok(), end.as_ref().ok());
        }
    }
}

fn through_a_file(game: &Source) -> Source {
    let mut file = Vec::new();
    let mut writer = GameWriter::new(&mut file, game.format()).unwrap();
    writer.add::<AnyPosition>(game).unwrap();
    writer.finish().unwrap();
    let mut games: Vec<_> = GameReader::new(&file[..], "output").unwrap().collect();
    assert_eq!(games.len(), 1);
    games.remove(0).unwrap()
}
