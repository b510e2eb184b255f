//! Running one stage's tests, or the checks of its exercise.

use std::process::Command;

use crate::common::Result;
use crate::common::project::Project;
use crate::common::stage::Stage;
use crate::report::Report;

/// Some of the tests of one test target.
pub struct Suite<'a> {
    project: &'a Project,
    target: &'static str,
    filter: String,
    features: String,
    env: Vec<(&'static str, String)>,
}

impl<'a> Suite<'a> {
    /// The stage's module of `tests/stages`.
    pub fn of_stage(project: &'a Project, stage: &Stage) -> Result<Self> {
        Ok(Self {
            target: "stages",
            ..Self::of_exercise(project, stage)?
        })
    }

    /// The checks of the reader's answer to the stage's exercise.
    pub fn of_exercise(project: &'a Project, stage: &Stage) -> Result<Self> {
        Ok(Self {
            project,
            target: "exercises",
            filter: format!("{}::", stage.module()),
            features: stage.required_features(project)?.join(","),
            env: vec![("RUST_BACKTRACE", "0".into())],
        })
    }

    /// Keeps only the `step_` tests.
    pub fn steps_only(mut self) -> Self {
        self.filter += "step_";
        self
    }

    /// Builds with one more of the package's features.
    pub fn with_feature(mut self, feature: &str) -> Self {
        self.features = format!("{feature},{}", self.features);
        self
    }

    /// Sets an environment variable for Cargo and the tests.
    pub fn with_env(mut self, name: &'static str, value: impl ToString) -> Self {
        self.env.push((name, value.to_string()));
        self
    }

    /// Builds the tests, with the compiler's messages in view, and then runs them out of view.
    pub fn run(&self) -> Result<Report> {
        if !self.cargo("build").status().map_err(no_cargo)?.success() {
            return Err("The code does not compile, so no test was run.".into());
        }
        let mut test = self.cargo("test");
        test.args([
            "--",
            &self.filter,
            "--test-threads=1",
            "--format=pretty",
            "--color=never",
        ]);
        let output = test
            .env_remove("RUST_TEST_NOCAPTURE")
            .output()
            .map_err(no_cargo)?;
        let text = |bytes| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        Report::parse(&stdout, &stderr).ok_or_else(|| {
            format!(
                "{stderr}No test of `{}` has a name that starts {}",
                self.target, self.filter
            )
        })
    }

    fn cargo(&self, command: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo
            .current_dir(self.project.root())
            .args([command, "--test", self.target, "--features", &self.features])
            .envs(self.env.iter().cloned());
        cargo
    }
}

fn no_cargo(cause: std::io::Error) -> String {
    format!("cannot run cargo: {cause}")
}
