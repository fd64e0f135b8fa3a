//! What a change does, beside the findings that it brings.

use std::collections::{HashMap, HashSet};
use std::fmt;

use plimsoll_manifests::Problem;
use serde::Serialize;

use super::Verdict;
use super::baseline::Baseline;
use super::finding::{Finding, ObjectName};

/// The part of a verdict that comes from comparing a release with its base.
#[derive(Default)]
pub struct Change {
    /// What the user compared with, as in `origin/main`.
    pub reference: String,
    /// The commit of the base. `None` before the first commit.
    pub base: Option<String>,
    /// Findings that only the base has, at their places in the base.
    pub fixed: Vec<Finding>,
    /// By set.
    pub objects: Vec<ObjectChange>,
    pub checked_sets: usize,
    /// Sets that the change cannot affect.
    pub skipped_sets: usize,
    /// What the base could not read or render either, and the change does not touch.
    pub old_errors: Vec<Problem>,
}

pub struct ObjectChange {
    /// `None` for the plain files.
    pub set: Option<String>,
    pub difference: Difference,
    pub object: ObjectName,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Difference {
    Added,
    Changed,
    Removed,
}

impl Verdict {
    /// The findings of this verdict and those of `accepted`, as the baseline for a change to it.
    pub fn to_base(&self, accepted: Option<&Baseline>) -> Baseline {
        let mut base = Baseline::of(self.findings.iter().chain(&self.baselined), &self.sets);
        base.is_of_base = true;
        accepted.into_iter().for_each(|accepted| base.add(accepted));
        base
    }

    /// Records `change`, with what it has fixed of `base`.
    pub fn set_change(&mut self, mut change: Change, base: Verdict) {
        let mut present = HashMap::<_, usize>::new();
        for finding in self.findings.iter().chain(&self.baselined).chain(&self.waived) {
            for set in &finding.sets {
                *present.entry((finding.fingerprint.base(), set.clone())).or_default() += 1;
            }
        }
        let anywhere: HashSet<_> = present.keys().map(|(fingerprint, _)| *fingerprint).collect();
        // What could not be checked may still have its findings.
        for mut finding in base.findings.into_iter().filter(|_| self.errors.is_empty()) {
            let fingerprint = finding.fingerprint.base();
            finding.sets.retain(|set| match present.get_mut(&(fingerprint, set.clone())) {
                Some(0) => true,
                Some(count) => {
                    *count -= 1;
                    false
                }
                // A set that is gone may have been renamed.
                None => self.sets.contains(set) || !anywhere.contains(&fingerprint),
            });
            change.fixed.extend((!finding.sets.is_empty()).then_some(finding));
        }
        self.change = Some(change);
    }
}

impl Difference {
    pub const ALL: [Self; 3] = [Self::Added, Self::Changed, Self::Removed];
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Added => "added",
            Self::Changed => "changed",
            Self::Removed => "removed",
        })
    }
}
