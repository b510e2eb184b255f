//! Every relative link leads somewhere.

use std::collections::HashMap;

use crate::common::Result;
use crate::common::page::Page;
use crate::common::project::Project;

/// The links on `page` whose file or anchor does not exist.
pub fn broken(project: &Project, page: &Page) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    for (line, text) in page.prose() {
        for target in targets(&without_code(text)) {
            if let Err(cause) = follow(project, page, target) {
                problems.push(page.at(line, format!("the link to {target} is broken: {cause}")));
            }
        }
    }
    Ok(problems)
}

fn follow(project: &Project, page: &Page, target: &str) -> Result<()> {
    if target.contains("://") || target.starts_with("mailto:") {
        return Ok(());
    }
    let (path, anchor) = target.split_once('#').unwrap_or((target, ""));
    let file = match (path, page.file.rsplit_once('/')) {
        ("", _) => page.file.clone(),
        (_, Some((folder, _))) => format!("{folder}/{path}"),
        (_, None) => path.to_owned(),
    };
    if !project.has(&file) {
        return Err(format!("there is no {file}"));
    }
    let names_a_heading = !anchor.is_empty() && file.ends_with(".md");
    if names_a_heading && !anchors(&Page::read(project, &file)?).contains(&anchor.into()) {
        return Err(format!("{file} has no such heading"));
    }
    Ok(())
}

/// A line without its `code spans`, in which `a[i](x)` is no link.
fn without_code(line: &str) -> String {
    line.split('`').step_by(2).collect()
}

/// The targets of `[text](target)`, of `[label]: target`, and of HTML links and images.
fn targets(line: &str) -> Vec<&str> {
    let defines = line.starts_with('[') && !line.starts_with("[^");
    let openings = ["](", "href=\"", "src=\""].into_iter();
    openings
        .chain(defines.then_some("]: "))
        .flat_map(|opening| line.split(opening).skip(1))
        .filter_map(|rest| rest.split([')', ' ', '"']).next())
        .collect()
}

/// The anchors that a git host gives the page's headings, and those written as `id="…"`.
fn anchors(page: &Page) -> Vec<String> {
    let mut seen = HashMap::new();
    let mut anchors = Vec::new();
    for (_, line) in page.prose() {
        let ids = line
            .split("id=\"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next());
        anchors.extend(ids.map(String::from));
        if line.starts_with('#') {
            let slug = slug(line.trim_start_matches('#').trim());
            let repeats = seen
                .entry(slug.clone())
                .and_modify(|n| *n += 1)
                .or_insert(0);
            anchors.push(if *repeats == 0 {
                slug
            } else {
                format!("{slug}-{repeats}")
            });
        }
    }
    anchors
}

fn slug(heading: &str) -> String {
    let kept = |c: &char| c.is_alphanumeric() || "-_".contains(*c);
    heading
        .to_lowercase()
        .replace(' ', "-")
        .chars()
        .filter(kept)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_found_outside_code() {
        let line = without_code("[`a`](a.md#x), `b[0](c)` and ![d](d.png \"title\")");
        assert_eq!(targets(&line), ["a.md#x", "d.png"]);
    }

    #[test]
    fn headings_become_anchors() {
        let page = Page::parse("p.md", "# 03: The `u64` set!\n## Try\n## Try").unwrap();
        assert_eq!(anchors(&page), ["03-the-u64-set", "try", "try-1"]);
    }
}
