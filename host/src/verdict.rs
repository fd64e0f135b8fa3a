//! Judge: gives findings their places and severities, applies waivers and the baseline, and
//! decides the exit status.

mod baseline;
mod excerpts;
mod finding;
mod fingerprint;
mod judge;
mod merge;
mod order;
mod secrets;
#[cfg(test)]
pub mod tests;
mod waivers;

use std::collections::BTreeSet;

use plimsoll_manifests::Problem;

pub use baseline::Baseline;
pub use excerpts::Excerpts;
pub use finding::{Finding, Location, ObjectName, Related, Waiver};
pub use fingerprint::Fingerprint;
pub use judge::{Counts, Judge};

use crate::config::FailOn;
use crate::severity::Severity;
use finding::SetName;
use secrets::Secrets;

/// The outcome of a run: all that a report needs. Each list is in a stable order.
#[derive(Default)]
pub struct Verdict {
    pub findings: Vec<Finding>,
    pub waived: Vec<Finding>,
    pub baselined: Vec<Finding>,
    /// What left the check incomplete.
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
    /// The rules that ran, by id.
    pub rules: Vec<Rule>,
    pub counts: Counts,
    pub objects: usize,
    pub unverified_references: usize,
    sets: BTreeSet<SetName>,
    secrets: Secrets,
}

/// A rule that ran.
pub struct Rule {
    pub id: String,
    pub policy: String,
    pub severity: Severity,
    pub summary: String,
    /// Markdown.
    pub documentation: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed = 0,
    Failed = 1,
    Incomplete = 2,
}

impl FailOn {
    pub fn includes(self, severity: Severity) -> bool {
        match self {
            Self::Error => severity >= Severity::Error,
            Self::Warning => severity >= Severity::Warning,
            Self::Note => true,
            Self::Never => false,
        }
    }
}

impl Verdict {
    pub fn outcome(&self, fail_on: FailOn) -> Outcome {
        if !self.errors.is_empty() {
            Outcome::Incomplete
        } else if self.findings.iter().any(|finding| finding.fails(fail_on)) {
            Outcome::Failed
        } else {
            Outcome::Passed
        }
    }

    pub fn exit_status(&self, fail_on: FailOn) -> u8 {
        self.outcome(fail_on) as u8
    }

    /// The baseline that holds every finding of this run that is neither waived nor enforced.
    pub fn to_baseline(&self) -> Baseline {
        let findings = self.findings.iter().chain(&self.baselined);
        Baseline::of(findings.filter(|finding| finding.enforced.is_none()), &self.sets)
    }

    /// Makes this the verdict that [`Self::to_baseline`] would give.
    pub fn baseline_all(&mut self) {
        self.baselined.extend(self.findings.extract_if(.., |finding| finding.enforced.is_none()));
        self.settle();
    }

    /// Excerpts for these locations, and for no others.
    pub fn excerpts<'v>(&'v self, shown: impl Iterator<Item = &'v Location>) -> Excerpts<'v> {
        Excerpts::new(&self.secrets, shown)
    }

    /// Takes secrets out of messages, and puts every list in its order.
    fn settle(&mut self) {
        let search = self.secrets.search();
        for list in [&mut self.findings, &mut self.waived, &mut self.baselined] {
            for finding in list.iter_mut() {
                self.secrets.unquote(finding);
                finding.texts_mut().for_each(|text| search.mask(text));
            }
            order::sort(list);
        }
        // What is already known keeps its number when a new twin appears.
        order::number_twins(
            self.baselined.iter_mut().chain(&mut self.waived).chain(&mut self.findings),
        );
        for list in [&mut self.errors, &mut self.notices] {
            list.iter_mut().for_each(|problem| search.mask(&mut problem.message));
            list.sort();
            list.dedup();
        }
        self.rules.sort_by(|a, b| a.id.cmp(&b.id));
        self.rules.dedup_by(|a, b| a.id == b.id);
    }
}
