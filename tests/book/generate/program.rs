//! Building and running the project's own programs.

#[path = "../../../src/bin/rookbook/nested_cargo.rs"]
mod nested_cargo;

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::{Mutex, PoisonError};

use self::nested_cargo::nested_cargo;
use crate::common::project::Project;
use crate::common::stage::Stage;
use crate::common::{Result, words};

/// An example or the `rookbook` binary, built from the source as it is now.
pub struct Program {
    executable: PathBuf,
    /// What a reader types to run it.
    cargo_run: String,
}

impl Program {
    /// The binary if `name` is `rookbook`, and otherwise that stage's example.
    pub fn named(project: &Project, name: &str) -> Result<Self> {
        if name == "rookbook" {
            // Cargo builds a package's binaries before any of its integration tests.
            let executable = built("", name)?;
            let cargo_run = "cargo run".into();
            return Ok(Self {
                executable,
                cargo_run,
            });
        }
        let stage = Stage::find(project, name)?;
        let features = stage.required_features(project)?;
        build_once(project, &stage, &features)?;
        let optional = features.iter().filter(|feature| *feature != "gui");
        let flags: String = optional
            .map(|feature| format!(" --features {feature}"))
            .collect();
        Ok(Self {
            executable: built("examples", &stage.to_string())?,
            cargo_run: format!("cargo run{flags} --example {stage}"),
        })
    }

    /// What a reader types to run the program with `args`.
    pub fn command_line(&self, args: &[String]) -> String {
        match args {
            [] => self.cargo_run.clone(),
            [command, ..] if command == "serve" => {
                format!(
                    "{} --features online -- {}",
                    self.cargo_run,
                    words::join(args)
                )
            }
            _ => format!("{} -- {}", self.cargo_run, words::join(args)),
        }
    }

    /// Runs the program in the project's folder, with no display and with `input` to read.
    pub fn run(&self, project: &Project, args: &[String], input: &str) -> Result<Output> {
        let complain = |cause| format!("cannot run {}: {cause}", self.executable.display());
        let mut child = Command::new(&self.executable)
            .args(args)
            .current_dir(project.root())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("RUST_BACKTRACE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(complain)?;
        if let Some(mut stdin) = child.stdin.take() {
            // A program is free to exit without reading.
            let _ = stdin.write_all(input.as_bytes());
        }
        child.wait_with_output().map_err(complain)
    }
}

/// Whether running `NAME ARGS...` needs the `online` feature, and this test was built without.
pub fn is_out_of_reach(project: &Project, words: &[String]) -> Result<bool> {
    let needs_online = match words {
        [name, args @ ..] if name == "rookbook" => args.first().is_some_and(|it| it == "serve"),
        [name, ..] => Stage::find(project, name)?
            .required_features(project)?
            .contains(&"online".into()),
        [] => false,
    };
    Ok(needs_online && !cfg!(feature = "online"))
}

/// The standard output of a command that had to succeed.
pub fn succeeded(output: &Output) -> Result<String> {
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(format!(
            "the command failed ({}): {}",
            output.status,
            errors.trim()
        ));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// `cargo test --test book` builds no examples, and one left from earlier proves nothing.
fn build_once(project: &Project, stage: &Stage, features: &[String]) -> Result<()> {
    static BUILDS: Mutex<Vec<(Stage, Result<()>)>> = Mutex::new(Vec::new());
    let mut builds = BUILDS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, outcome)) = builds.iter().find(|(built, _)| built == stage) {
        return outcome.clone();
    }
    let outcome = build(project, stage, features);
    builds.push((stage.clone(), outcome.clone()));
    outcome
}

/// Builds with the settings of this test, so that the library is not compiled a second time.
fn build(project: &Project, stage: &Stage, features: &[String]) -> Result<()> {
    let profile = profile_folder()?;
    let mut cargo = nested_cargo(env!("CARGO"));
    cargo
        .current_dir(project.root())
        .args(["build", "--quiet", "--example", &stage.to_string()])
        .args(["--features", &features.join(",")])
        .args(cfg!(feature = "online").then_some("--features=online"))
        .args((!cfg!(feature = "gui")).then_some("--no-default-features"))
        .args(profile.ends_with("release").then_some("--release"))
        .arg("--target-dir")
        .arg(profile.parent().unwrap_or(&profile));
    let output = cargo
        .output()
        .map_err(|cause| format!("cannot run cargo: {cause}"))?;
    succeeded(&output).map(drop)
}

fn built(folder: &str, name: &str) -> Result<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    Ok(profile_folder()?.join(folder).join(file))
}

/// `target/debug`, given that this test is `target/debug/deps/book-…`.
fn profile_folder() -> Result<PathBuf> {
    let test = env::current_exe().ok();
    let folder = test.and_then(|test| test.ancestors().nth(2).map(Path::to_owned));
    folder.ok_or_else(|| "cannot tell where Cargo puts its builds".into())
}
