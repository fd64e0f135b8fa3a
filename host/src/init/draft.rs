//! The text of a starting `plimsoll.toml`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::exclusion::Exclusion;
use super::toml_text::{comment, list, quoted};
use crate::config::FORMAT_VERSION;
use crate::wording::count;

#[derive(Default)]
pub struct Draft {
    pub test_data: BTreeSet<String>,
    /// What cannot be read or rendered with this configuration. These are commented out.
    pub failing: BTreeSet<Exclusion>,
    /// Top-level keys that loosen a restriction, and how many Kustomizations need each.
    pub remedies: BTreeMap<&'static str, usize>,
    pub targets: Vec<Suggestion>,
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
    /// It fetches or has a blank to fill in, so the user must turn it on.
    pub is_commented_out: bool,
}

impl Draft {
    /// `excluded` counts the exclusions that were added to its text.
    pub fn summary(&self, excluded: usize) -> String {
        let targets = self.targets.iter().filter(|target| !target.is_commented_out).count();
        format!(
            "{}, {}",
            count(targets, "target"),
            count(self.test_data.len() + excluded, "exclusion")
        )
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "version = {FORMAT_VERSION}\n")?;
        for (key, users) in &self.remedies {
            let users = count(*users, "Kustomization");
            comment(out, &format!("Without this key, {users} cannot be rendered."))?;
            writeln!(out, "# {key}\n")?;
        }

        comment(out, "Left out of every walk, in the syntax of .gitignore.")?;
        let is_empty = self.test_data.is_empty() && self.failing.is_empty();
        write!(out, "exclude = [{}", if is_empty { "" } else { "\n" })?;
        self.test_data.iter().try_for_each(|it| writeln!(out, "    {},", quoted(it)))?;
        self.failing.iter().try_for_each(|exclusion| writeln!(out, "    # {exclusion}"))?;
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
            for line in head.iter().chain(keys).flat_map(|key| key.lines()) {
                writeln!(out, "{}{line}", if *is_commented_out { "# " } else { "" })?;
            }
        }
        Ok(())
    }
}
