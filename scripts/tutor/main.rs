//! The program behind `scripts/start`, `scripts/test NN`, `scripts/exercise` and `scripts/prove`.
//!
//! It uses `std` alone, so the scripts compile it with plain `rustc` and nothing is downloaded.

#[allow(dead_code, unused_imports, reason = "the book's tests use the rest")]
#[path = "../../tests/book/common/mod.rs"]
mod common;

mod blank;
mod prove;
mod report;
mod starter;
mod suite;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use common::Result;
use common::project::Project;
use common::stage::Stage;
use common::words;
use starter::Starter;
use suite::Suite;

fn main() -> ExitCode {
    let args: Vec<_> = env::args_os().skip(1).collect();
    let args: Option<Vec<_>> = args.iter().map(|arg| arg.to_str()).collect();
    match args
        .ok_or_else(|| "arguments must be UTF-8".into())
        .and_then(|args| run(&args))
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[&str]) -> Result<()> {
    let (root, command) = args.split_first().ok_or("usage: tutor ROOT COMMAND")?;
    let project = Project::at(root);
    let stage = |name| Stage::find(&project, name);
    match *command {
        ["start", name, folder] => start(&project, &stage(name)?, folder),
        ["test", name] => Suite::of_stage(&project, &stage(name)?)?.run()?.show(),
        ["exercise", name] => {
            let stage = stage(name)?;
            Suite::of_exercise(&project, &stage)?
                .alone(&stage)
                .run()?
                .show()
        }
        ["prove-starter", name] => prove::starter(&project, &stage(name)?),
        ["prove-stub", name] => prove::stub(&project, &stage(name)?),
        _ => Err(format!("unknown command: {}", command.join(" "))),
    }
}

/// Makes a working copy in `folder`, and tells the reader what to do in it.
fn start(project: &Project, stage: &Stage, folder: &str) -> Result<()> {
    if folder.is_empty() || Path::new(folder).symlink_metadata().is_ok() {
        return Err(format!(
            "`{folder}` exists already; name a folder that does not"
        ));
    }
    let starter = Starter::of(project, stage)?;
    let edits = starter.blanked()?;
    let tasks = starter.tasks(&edits)?;
    starter.copy_to(&Project::at(folder), &edits)?;

    let (chapter, number) = (stage.chapter(), stage.number());
    println!("Your copy is in {folder}. Follow {chapter}, and write these in order:\n");
    let width = tasks.iter().map(|task| task.title.len()).max().unwrap_or(0);
    for task in tasks {
        println!("    {:width$}  {}:{}", task.title, task.file, task.line);
    }
    println!("\nThen:\n\n    cd {}", words::quote(folder));
    println!("    scripts/test {number}    # shows the first step that fails");
    println!("    scripts/run {number}     # once they all pass");
    Ok(())
}
