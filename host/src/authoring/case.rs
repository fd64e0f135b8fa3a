//! One test case: a folder of manifests that says which lines must get a finding.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use plimsoll_engine::verdict::{Finding, Verdict};
use plimsoll_engine::{Engine, Policies, RuleFilter};

use super::expectation::Expectation;
use crate::check::Check;
use crate::config::{self, Config, RemotePolicy};
use crate::input::Request;
use crate::input::cluster::ClusterRequest;
use crate::terminal;

const MARKER: &str = "expect:";
/// For files that can hold no comment, such as JSON.
const LIST_FILE: &str = "expect.txt";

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
                remote: Some(config.remote.unwrap_or(RemotePolicy::Skip)),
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
        if !verdict.unevaluated.is_empty() && verdict.findings.is_empty() {
            return Ok(verdict.notices.iter().map(ToString::to_string).collect());
        }
        if !verdict.has_read_an_object {
            let message = format!(
                "`{}` reads no kind that this case holds, so the case tests nothing",
                self.rule
            );
            return Ok(vec![message]);
        }
        let mut found = BTreeMap::<_, Vec<_>>::new();
        verdict.findings.iter().for_each(|it| found.entry(file_line_of(it)).or_default().push(it));

        let (mut faults, mut unexpected) = (Vec::new(), Vec::new());
        for ((file, line), expectation) in self.expected()? {
            let there = found.remove(&Some((canonical(&file), line))).unwrap_or_default();
            let (missing, surplus) = expectation.compare(&there);
            faults.extend(
                missing.iter().map(|it| format!("{}:{line}: missing finding{it}", file.display())),
            );
            unexpected.extend(surplus);
        }
        faults.extend(unexpected.into_iter().chain(found.into_values().flatten()).map(|it| {
            format!("{}: unexpected finding: {} ({})", it.location, it.message, it.severity)
        }));
        Ok(faults)
    }

    fn expected(&self) -> Result<BTreeMap<FileLine, Expectation>> {
        let mut expected = BTreeMap::<_, Expectation>::new();
        for entry in
            ignore::WalkBuilder::new(self.folder).standard_filters(false).follow_links(true).build()
        {
            let file = entry?.into_path();
            let is_list = file == self.folder.join(LIST_FILE);
            if !is_list
                && !file.extension().is_some_and(|it| it == "yaml" || it == "yml" || it == "tpl")
            {
                continue;
            }
            let bytes =
                std::fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
            for (line, text) in (1..).zip(encoding_rs::UTF_8.decode(&bytes).0.lines()) {
                let mut add = || {
                    let marked = if is_list {
                        self.listed(text)?
                    } else {
                        marker(text).map(|it| ((file.clone(), line), it))
                    };
                    if let Some((place, text)) = marked {
                        expected.entry(place).or_default().add(self.rule, text)?;
                    }
                    anyhow::Ok(())
                };
                add().with_context(|| format!("{}:{line}", file.display()))?;
            }
        }
        Ok(expected)
    }

    /// A line of the list: `FILE:LINE: RULE …`, a comment, or nothing.
    fn listed<'t>(&self, text: &'t str) -> Result<Option<(FileLine, &'t str)>> {
        if text.trim().is_empty() || text.trim().starts_with('#') {
            return Ok(None);
        }
        let mut parts = text.splitn(3, ':').map(str::trim);
        let (Some(file), Some(Ok(line)), Some(rest)) =
            (parts.next(), parts.next().map(str::parse), parts.next())
        else {
            bail!("write `FILE:LINE: {}`", self.rule);
        };
        Ok(Some(((self.folder.join(file), line), rest)))
    }
}

/// What follows `# expect:` on a line.
fn marker(line: &str) -> Option<&str> {
    line.match_indices('#').find_map(|(at, _)| line[at + 1..].trim_start().strip_prefix(MARKER))
}

fn file_line_of(finding: &Finding) -> Option<FileLine> {
    Some((canonical(Path::new(finding.location.file.as_ref()?)), finding.location.line?))
}

/// A report and a walk may spell one path differently, so paths are compared in canonical form.
fn canonical(file: &Path) -> PathBuf {
    file.canonicalize().unwrap_or_else(|_| file.into())
}
