//! What a check found, and the exit status that follows from it.

pub(crate) mod baseline;
mod change;
pub(crate) mod finding;
pub(crate) mod fingerprint;
mod merge;
pub(crate) mod offending_value;
pub(crate) mod order;
mod unverified;

use std::collections::{BTreeMap, BTreeSet};

pub use baseline::Baseline;
pub use change::{Change, Difference, ObjectChange};
use finding::SetName;
pub use finding::{Finding, Location, ObjectName, Related, Waiver};
pub use fingerprint::Fingerprint;
use plimsoll_manifests::Problem;
use plimsoll_manifests::redact::{Names, Quoter, SensitiveValues};
use plimsoll_release::FileCounts;
pub(crate) use unverified::Unverified;

use crate::severity::{FailOn, Severity};

/// The outcome of a run: all that a report needs. Each list is in a stable order.
#[derive(Default)]
pub struct Verdict {
    pub findings: Vec<Finding>,
    pub waived: Vec<Finding>,
    pub baselined: Vec<Finding>,
    /// Warnings and notes about the insides of someone else's chart or repository. They fail no check.
    pub third_party: Vec<Finding>,
    /// What left the check incomplete.
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
    /// The rules that ran, by id.
    pub rules: Vec<Rule>,
    pub counts: FileCounts,
    pub objects: usize,
    pub unverified_references: usize,
    /// How many objects of each kind, named as in `v1 Pod`, had no schema to be validated by.
    pub unvalidated: BTreeMap<String, usize>,
    /// The policies and rules that the input does not suffice for. Each has a notice.
    pub unevaluated: BTreeSet<String>,
    /// Only for a check that compares the release with its base.
    pub change: Option<Change>,
    /// Some rule had an object of its kinds, whether or not its `match` then took it.
    pub has_read_an_object: bool,
    /// What the modules logged and the fuel that they used.
    pub logs: Vec<String>,
    pub(crate) unverified: Vec<Unverified>,
    pub(crate) sets: BTreeSet<SetName>,
    pub(crate) secrets: SensitiveValues,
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

    /// How many findings no baseline can hold.
    pub fn enforced_findings(&self) -> usize {
        self.findings.iter().filter(|finding| finding.enforced.is_some()).count()
    }

    /// Makes this the verdict that [`Self::to_baseline`] would give.
    pub fn baseline_all(&mut self) {
        self.baselined.extend(self.findings.extract_if(.., |finding| finding.enforced.is_none()));
        self.mask_and_sort();
    }

    /// What [`Location::excerpt`] needs for these locations, and for no others.
    pub fn quoter<'v>(&'v self, shown: impl Iterator<Item = &'v Location>) -> Quoter<'v> {
        let field = |it: &'v Location| Some((&it.quote.as_ref()?.0, it.pointer.as_str()));
        Quoter::new(&self.secrets, shown.filter_map(field))
    }

    /// Takes secrets out of messages, and puts every list in its order.
    pub(crate) fn mask_and_sort(&mut self) {
        let search = self.secrets.search();
        for list in
            [&mut self.findings, &mut self.waived, &mut self.baselined, &mut self.third_party]
        {
            for finding in list.iter_mut() {
                let names = Names::of(finding.objects().cloned());
                if let Some((object, _)) = finding.location.quote.clone() {
                    let value = object.json().at(&finding.location.pointer);
                    self.secrets.unquote(value, &names, finding.texts_mut());
                }
                finding.texts_mut().for_each(|text| search.mask(text, &names));
            }
            order::sort(list);
        }
        // Accepted findings go first, so that a new one with their fingerprint does not renumber them.
        order::number_repeats(
            self.baselined.iter_mut().chain(&mut self.waived).chain(&mut self.findings),
        );
        for list in [&mut self.errors, &mut self.notices] {
            // Only a module's words can quote a value: the reader and the renderers mask their own.
            for problem in list.iter_mut().filter(|problem| problem.policy.is_some()) {
                search.mask(&mut problem.message, &Names::default());
            }
            list.sort();
            list.dedup();
        }
        self.rules.sort_by(|a, b| a.id.cmp(&b.id));
        self.rules.dedup_by(|a, b| a.id == b.id);
    }
}
