//! One test case: a folder of manifests that says which lines must get a finding.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use plimsoll_engine::verdict::{Finding, Verdict};
use plimsoll_engine::{Engine, Policies, RuleFilter};

use crate::check::Check;
use crate::config::{self, Config};
use crate::input::Request;
use crate::input::cluster::ClusterRequest;
use crate::terminal;

const MARKER: &str = "expect:";

pub struct Case<'a> {
    pub folder: &'a Path,
    pub rule: &'a str,
}

type FileLine = (PathBuf, u32);

impl Case<'_> {
    /// A line for each way in which the case fails.
    pub fn faults(&self, policies: &Policies, engine: &Engine, verbose: bool) -> Vec<String> {
        let compared =
            self.check(policies, engine, verbose).and_then(|verdict| self.compare(&verdict));
        compared.unwrap_or_else(|error| vec![format!("{error:#}")])
    }

    fn check(&self, policies: &Policies, engine: &Engine, verbose: bool) -> Result<Verdict> {
        let part = |name: &str| Some(self.folder.join(name)).filter(|path| path.exists());
        let config =
            part(config::FILE_NAME).map(|it| Config::read(&it)).transpose()?.unwrap_or_default();
        let (paths, previous) = ([self.folder.to_owned()], part("previous"));
        let check = Check {
            request: Request {
                upgrade_from: previous.as_deref(),
                honour_gitignore: false,
                verbose,
                ..Request::new(&paths, &config)
            },
            cluster: &ClusterRequest { onto: part("cluster"), ..ClusterRequest::default() },
            engine,
            policies,
            filter: &RuleFilter { only: vec![self.rule.into()], skip: Vec::new() },
            baseline: None,
            enforcement: None,
            progress: &|_| {},
        };
        let checked = check.run()?;
        checked.log().filter(|_| verbose).for_each(|line| terminal::say(&line));
        Ok(checked.verdict)
    }

    fn compare(&self, verdict: &Verdict) -> Result<Vec<String>> {
        if !verdict.errors.is_empty() {
            return Ok(verdict.errors.iter().map(ToString::to_string).collect());
        }
        let expected = self.expected()?;
        let found: BTreeSet<_> = verdict.findings.iter().filter_map(file_line_of).collect();
        let missing =
            expected.iter().filter(|(file, line)| !found.contains(&(canonical(file), *line)));
        let missing =
            missing.map(|(file, line)| format!("{}:{line}: missing finding", file.display()));

        let expected: BTreeSet<_> =
            expected.iter().map(|(file, line)| (canonical(file), *line)).collect();
        let unexpected = (verdict.findings.iter())
            .filter(|finding| !file_line_of(finding).is_some_and(|at| expected.contains(&at)))
            .map(|finding| {
                format!("{}: unexpected finding: {}", finding.location, finding.message)
            });
        Ok(missing.chain(unexpected).collect())
    }

    fn expected(&self) -> Result<BTreeSet<FileLine>> {
        let mut marked_lines = BTreeSet::new();
        for entry in
            ignore::WalkBuilder::new(self.folder).standard_filters(false).follow_links(true).build()
        {
            let file = entry?.into_path();
            if !file.extension().is_some_and(|it| it == "yaml" || it == "yml" || it == "tpl") {
                continue;
            }
            let bytes =
                std::fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
            for (line, text) in (1..).zip(encoding_rs::UTF_8.decode(&bytes).0.lines()) {
                let comment = text.rsplit_once('#').map(|(_, comment)| comment.trim());
                let Some(rule) = comment.and_then(|it| it.strip_prefix(MARKER)) else { continue };
                ensure!(
                    rule.trim() == self.rule,
                    "{}:{line}: this case runs only `{}`, so it cannot expect `{}`",
                    file.display(),
                    self.rule,
                    rule.trim()
                );
                marked_lines.insert((file.clone(), line));
            }
        }
        Ok(marked_lines)
    }
}

fn file_line_of(finding: &Finding) -> Option<FileLine> {
    Some((canonical(Path::new(finding.location.file.as_ref()?)), finding.location.line?))
}

/// A report and a walk may spell one path differently, so paths are compared in canonical form.
fn canonical(file: &Path) -> PathBuf {
    file.canonicalize().unwrap_or_else(|_| file.into())
}
