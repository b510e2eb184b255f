//! `rookbook convert`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use rookbook::chess::FastPosition;
use rookbook::files::AtomicFile;
use rookbook::games::AnyPosition;
use rookbook::notation::{FileError, Format, GameError, GameReader, GameWriter, Notation, Source};
use rookbook::run::Failure;

use crate::progress::Progress;

#[derive(Debug, Args)]
pub struct Convert {
    /// PGN or a save; - is standard input
    file: PathBuf,

    /// What to write
    #[arg(long, ignore_case = true)]
    to: Target,

    /// Write to this file, which may be the input, in place of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Target {
    /// Standard PGN
    Pgn,
    /// A Rookbook save
    Json,
    /// Each game's final position, a line each
    Fen,
}

/// The input, and how far through it we are.
struct Job {
    games: GameReader<Box<dyn Read>>,
    progress: Progress,
    total: usize,
    unreadable: usize,
}

impl Convert {
    pub fn run(&self) -> Result<(), Failure> {
        let output = self.output.as_deref().filter(|path| !is_standard(path));
        let mut job = Job::open(&self.file, output.is_none())?;
        match output {
            Some(path) => self.write_file(&mut job, path)?,
            None => job.write(self.to, io::stdout().lock())?,
        }
        let Job {
            total, unreadable, ..
        } = job;
        let fate = match (self.to, unreadable) {
            (_, 0) => return Ok(()),
            (Target::Fen, _) => "",
            (_, 1) => "; its text is kept in the output",
            _ => "; their text is kept in the output",
        };
        Err(format!("{unreadable} of {total} games could not be read{fate}.").into())
    }

    fn write_file(&self, job: &mut Job, path: &Path) -> Result<(), Failure> {
        let name = path.display().to_string();
        let is_input = path
            .canonicalize()
            .is_ok_and(|real| self.file.canonicalize().is_ok_and(|input| input == real));
        if is_input && self.to == Target::Fen {
            return Err(format!("{name} is the input, and its games would be lost. Write the positions to another file.").into());
        }
        let failed = |error| FileError::Write(name.clone(), error);
        let mut file = AtomicFile::create(path).map_err(failed)?;
        job.write(self.to, &mut file)
            .map_err(|failure| match failure.downcast() {
                Ok(error) => failed(*error).into(),
                Err(other) => other,
            })?;
        Ok(file.commit().map_err(failed)?)
    }
}

fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

impl Job {
    fn open(path: &Path, to_stdout: bool) -> Result<Job, FileError> {
        let (input, name, size): (Box<dyn Read>, _, _) = if is_standard(path) {
            (Box::new(io::stdin()), "standard input".to_owned(), 0)
        } else {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|error| FileError::Read(name.clone(), error))?;
            let size = file.metadata().map_or(0, |about| about.len());
            (Box::new(file), name, size)
        };
        Ok(Job {
            games: GameReader::new(input, &name)?,
            progress: Progress::new(size, to_stdout),
            total: 0,
            unreadable: 0,
        })
    }

    fn write(&mut self, target: Target, output: impl Write) -> Result<(), Failure> {
        let output = BufWriter::with_capacity(64 * 1024, output);
        match target {
            Target::Pgn => self.write_games(Format::Pgn, output),
            Target::Json => self.write_games(Format::Json, output),
            Target::Fen => self.write_positions(output),
        }
    }

    fn write_games(&mut self, format: Format, output: impl Write) -> Result<(), Failure> {
        // The first game is awaited so that a file which is refused writes nothing.
        let mut next = self.next_game()?;
        let mut writer = GameWriter::new(output, format)?;
        while let Some(game) = next {
            // Nearly every game is chess, and should not pay to be asked which it is.
            let converted = game.convert::<FastPosition>(format);
            let converted = self.report(converted.or_else(|_| game.convert::<AnyPosition>(format)));
            writer.add::<FastPosition>(&converted.unwrap_or(game))?;
            next = self.next_game()?;
        }
        Ok(writer.finish()?)
    }

    fn write_positions(&mut self, mut output: impl Write) -> Result<(), Failure> {
        while let Some(game) = self.next_game()? {
            let chess = game.final_position().map(AnyPosition::Chess);
            if let Some(position) = self.report(chess.or_else(|_| game.final_position())) {
                writeln!(output, "{}", position.fen())?;
            }
        }
        Ok(output.flush()?)
    }

    fn next_game(&mut self) -> Result<Option<Source>, FileError> {
        self.progress.show(self.total, self.games.bytes_read());
        let game = self.games.next().transpose()?;
        self.total += usize::from(game.is_some());
        Ok(game)
    }

    /// Says what is wrong with a game, if anything is.
    fn report<T>(&mut self, outcome: Result<T, GameError>) -> Option<T> {
        if let Err(error) = &outcome {
            self.unreadable += 1;
            self.progress.say(error);
        }
        outcome.ok()
    }
}
