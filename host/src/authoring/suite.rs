//! All cases of one policy: `cases/<rule>/<name>/`.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use plimsoll_abi::glob;
use plimsoll_engine::{Engine, Policies};

use super::case::Case;
use crate::config;
use crate::terminal::{self, inert};
use crate::wording::count;

pub struct Suite<'a> {
    /// The folder that holds `cases/`.
    pub folder: &'a Path,
    pub policies: &'a Policies,
    pub engine: &'a Engine,
    /// Globs of the rules to test. None means all.
    pub only: &'a [String],
    pub verbose: bool,
}

#[derive(Default)]
pub struct Tally {
    passed: usize,
    failed: usize,
    untested_rules: usize,
}

impl Suite<'_> {
    /// Prints a line for each case as it ends.
    pub fn run(&self, tally: &mut Tally) -> Result<()> {
        let is_wanted =
            |id: &str| self.only.is_empty() || self.only.iter().any(|it| glob::matches(it, id));
        let mut tested = Vec::new();
        for rule_folder in children(&self.folder.join("cases"))? {
            let rule = name_of(&rule_folder);
            if !rule_folder.is_dir() || !is_wanted(&rule) {
                continue;
            }
            for folder in children(&rule_folder)? {
                let Some(faults) = self.faults(&rule, &folder) else { continue };
                let word = if faults.is_empty() { "ok  " } else { "FAIL" };
                show(&format!("{word}  {rule}/{}", name_of(&folder)))?;
                faults.iter().try_for_each(|fault| show(&format!("      - {fault}")))?;
                *if faults.is_empty() { &mut tally.passed } else { &mut tally.failed } += 1;
                tested.push(rule.clone());
            }
        }
        let of_modules = self.policies.rules().filter(|it| it.module.source().is_some());
        let in_cel = self.policies.defaults.iter().filter(|it| it.config.is_in_cel());
        for id in of_modules.map(|it| &it.rule.id).chain(in_cel.map(|it| &it.id)) {
            if is_wanted(id) && !tested.contains(id) {
                show(&format!(
                    "warning: the rule `{id}` has no case; add one as cases/{id}/NAME/"
                ))?;
                tally.untested_rules += 1;
            }
        }
        Ok(())
    }

    /// `None` for what is not meant as a case, such as a README.
    fn faults(&self, rule: &str, folder: &Path) -> Option<Vec<String>> {
        let of_bundles = || self.policies.defaults.iter().map(|default| default.id.as_str());
        let ids = || self.policies.rules().map(|known| known.rule.id.as_str()).chain(of_bundles());
        if !folder.is_dir() {
            let is_manifest =
                folder.extension().is_some_and(|it| it == "yaml" || it == "yml" || it == "json");
            is_manifest.then(|| vec!["a case is a folder; move this file into one".into()])
        } else if !ids().any(|id| id == rule) && !folder.join(config::FILE_NAME).exists() {
            // The case's own configuration could have made the rule with `from`.
            Some(vec![plimsoll_engine::unknown_rule(rule, ids())])
        } else {
            Some(Case { folder, rule }.faults(self.policies, self.engine, self.verbose))
        }
    }
}

impl Tally {
    /// A policy with no case fails, since nothing was tested.
    pub fn is_success(&self) -> bool {
        self.failed == 0 && self.passed > 0
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.passed + self.failed == 0 {
            return write!(
                formatter,
                "Failed: there is no case; a case is a folder cases/RULE/NAME/"
            );
        }
        let word = if self.is_success() { "Passed" } else { "Failed" };
        write!(formatter, "{word}: {} passed, {} failed", count(self.passed, "case"), self.failed)?;
        if self.untested_rules > 0 {
            write!(formatter, "; {} without a case", count(self.untested_rules, "rule"))?;
        }
        Ok(())
    }
}

/// The paths in a folder, sorted and without dot files. A folder that does not exist has none.
fn children(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let mut paths = folder.read_dir()?.map(|it| Ok(it?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn show(line: &str) -> std::io::Result<()> {
    terminal::print(|out| writeln!(out, "{}", inert(line)))
}
