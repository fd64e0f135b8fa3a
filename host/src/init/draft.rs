//! The text of a starting `plimsoll.toml`.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use crate::config::FORMAT_VERSION;
use crate::terminal::inert;
use crate::wording::count;

const WIDTH: usize = 98;

#[derive(Default)]
pub struct Draft {
    pub exclude: Vec<String>,
    /// Files that cannot be read, each with the reason.
    pub unreadable: Vec<(String, String)>,
    pub targets: Vec<Suggestion>,
    /// The charts and Kustomizations that still fail with this configuration.
    pub unrendered: Vec<String>,
}

/// A `[[target]]`.
#[derive(Clone, Default)]
pub struct Suggestion {
    pub comment: Option<String>,
    /// What it is called, and what tells it from others of that name.
    pub name: (String, String),
    pub paths: Vec<String>,
    /// Further lines of TOML.
    pub keys: Vec<String>,
    /// It fetches, loosens a restriction or has a blank to fill in, so the user must turn it on.
    pub is_commented_out: bool,
}

impl Draft {
    pub fn needs_attention(&self) -> bool {
        !self.unrendered.is_empty() || !self.unreadable.is_empty()
    }

    pub fn summary(&self) -> String {
        let targets = self.targets.iter().filter(|target| !target.is_commented_out).count();
        let mut parts =
            vec![count(targets, "target"), count(self.exclude.len(), "excluded folder")];
        let faults =
            [(self.unrendered.len(), "failed render"), (self.unreadable.len(), "unreadable file")];
        parts.extend(
            faults
                .iter()
                .filter(|(number, _)| *number > 0)
                .map(|(number, noun)| count(*number, noun)),
        );
        parts.join(", ")
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "version = {FORMAT_VERSION}\n")?;
        comment(out, "Left out of every walk, in the syntax of .gitignore.")?;
        let is_empty = self.exclude.is_empty() && !self.needs_attention();
        write!(out, "exclude = [{}", if is_empty { "" } else { "\n" })?;
        for folder in &self.exclude {
            writeln!(out, "    {},", quoted(&format!("{}/**", escaped(folder))))?;
        }
        let unrendered = BTreeSet::from_iter(self.unrendered.iter().filter(|it| *it != "."));
        let faulty = (self.unreadable.iter().map(|(file, reason)| (file, reason.as_str())))
            .chain(unrendered.into_iter().map(|folder| (folder, "does not render; see below")));
        for (path, reason) in faulty {
            let pattern = quoted(&format!("/{}", escaped(path)));
            writeln!(out, "    # {pattern},  # {}", inert(reason))?;
        }
        writeln!(out, "]\n")?;
        comment(
            out,
            "What no target claims is still checked. A target may also give its `namespace`, and \
             say `complete = true` if it holds all that it refers to.",
        )?;

        for Suggestion { comment: text, name: (name, owner), paths, keys, is_commented_out } in
            &self.targets
        {
            writeln!(out)?;
            text.iter().flat_map(|text| text.lines()).try_for_each(|line| comment(out, line))?;
            let is_shared = self.targets.iter().filter(|other| other.name.0 == *name).count() > 1;
            let name = if is_shared && !owner.is_empty() {
                format!("{owner}/{name}")
            } else {
                name.clone()
            };
            let head =
                ["[[target]]".into(), format!("name = {}", quoted(&name)), list("paths", paths)];
            for line in head.iter().chain(keys).filter(|_| !paths.is_empty()) {
                writeln!(out, "{}{line}", if *is_commented_out { "# " } else { "" })?;
            }
        }
        Ok(())
    }
}

pub fn list(key: &str, items: &[String]) -> String {
    format!("{key} = [{}]", items.iter().map(|item| quoted(item)).collect::<Vec<_>>().join(", "))
}

/// A string of JSON is one of TOML too, and always takes one line.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

pub fn escaped(path: &str) -> String {
    let escape = |c| "\\*?[]{}!#".contains(c).then_some('\\').into_iter().chain([c]);
    path.chars().flat_map(escape).collect()
}

fn comment(out: &mut impl Write, text: &str) -> fmt::Result {
    let mut line = String::from("#");
    for word in inert(text).split(' ') {
        if line.len() > 1 && line.len() + word.len() >= WIDTH {
            writeln!(out, "{}", std::mem::replace(&mut line, "#".into()))?;
        }
        write!(line, " {word}")?;
    }
    writeln!(out, "{line}")
}
