//! The folders of `src/` import in the direction that the architecture page gives.

use crate::common::Result;
use crate::common::project::Project;

const PAGE: &str = "docs/architecture.md";

/// Each line of the library that names a folder further down the page's table than its own.
pub fn upside_down(project: &Project) -> Result<Vec<String>> {
    let page = project.read(PAGE)?;
    let table = page
        .lines()
        .skip_while(|line| !line.starts_with("| folder |"));
    let rows = table.take_while(|line| line.starts_with('|'));
    let order: Vec<&str> = rows
        .filter_map(|row| row.strip_prefix("| `"))
        .map(module)
        .collect();
    let place = |name: &str| order.iter().position(|&listed| listed == name);
    let mut problems = Vec::new();
    for file in project.files("src")? {
        let own = module(&file["src/".len()..]);
        // Each program is a crate of its own, and may use all of the library.
        if own == "bin" {
            continue;
        }
        if place(own).is_none() && own != "lib" {
            problems.push(format!("{PAGE} does not list the folder of {file}"));
        }
        for (number, line) in (1..).zip(project.read(&file)?.lines()) {
            let code = line.split("//").next().unwrap_or_default();
            let used = code.split("crate::").skip(1).map(module);
            // `crate::{a, b}` has no name to place, and would hide both.
            let lower = used.filter(|used| place(used).is_none() || place(used) > place(own));
            problems.extend(
                lower.map(|used| format!("{file}:{number}: {own} may not use crate::{used}")),
            );
        }
    }
    Ok(problems)
}

/// The first name of a path.
fn module(path: &str) -> &str {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    path.split(|c| !is_in_name(c)).next().unwrap_or_default()
}

#[test]
fn an_import_from_further_down_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::at(folder.path());
    project
        .write(PAGE, "| folder |\n|---|\n| `a/` |\n| `b/` |\n")
        .unwrap();
    project
        .write("src/a/x.rs", "// crate::b\nuse crate::b::B;\n")
        .unwrap();
    project.write("src/b/y.rs", "use crate::a::A;\n").unwrap();
    assert_eq!(
        upside_down(&project).unwrap(),
        ["src/a/x.rs:2: a may not use crate::b"]
    );
}
