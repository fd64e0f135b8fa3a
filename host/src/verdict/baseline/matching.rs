//! Which findings a baseline already holds. An entry covers one finding, in one set.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use plimsoll_manifests::Problem;

use super::{Baseline, Entry};
use crate::config::Config;
use crate::verdict::finding::{SetName, parent_target};
use crate::verdict::{Finding, ObjectName, Rule};

pub struct Matcher {
    baseline: Baseline,
    /// The objects that each file of this run holds.
    contents: HashMap<Arc<str>, HashSet<String>>,
}

impl Matcher {
    pub fn new(baseline: Baseline) -> Self {
        Self { baseline, contents: HashMap::new() }
    }

    pub fn saw(&mut self, file: &Arc<str>, object: &ObjectName) {
        self.contents.entry(file.clone()).or_default().insert(object.to_string());
    }

    /// Takes out the findings that are in the baseline. Each must name one set.
    pub fn take_known(
        &mut self,
        findings: &mut Vec<Finding>,
        sets: &BTreeSet<SetName>,
        config: &Config,
    ) -> Vec<Finding> {
        let entries = std::mem::take(&mut self.baseline.findings);
        let mut by_place = HashMap::<_, Vec<Entry>>::new();
        for entry in entries {
            let place = (entry.fingerprint, entry.target.clone(), entry.file.clone());
            by_place.entry(place).or_default().push(entry);
        }
        let in_place = findings.extract_if(.., |finding| {
            let target = target_of(finding).map(String::from);
            let place = (finding.fingerprint.base(), target, finding.location.file.clone());
            by_place.get_mut(&place).and_then(Vec::pop).is_some()
        });
        let mut known: Vec<_> = in_place.collect();

        let mut left: Vec<_> = by_place.into_values().flatten().collect();
        left.sort();
        let mut by_fingerprint = HashMap::<_, Vec<Entry>>::new();
        for entry in left {
            by_fingerprint.entry(entry.fingerprint).or_default().push(entry);
        }
        let ran: HashSet<&str> = sets.iter().filter_map(Option::as_deref).collect();
        let mut left_out: HashSet<_> =
            config.targets.iter().filter_map(|target| target.name.as_deref()).collect();
        ran.iter().for_each(|set| _ = left_out.remove(parent_target(set)));
        let file_moved = |entry: &Entry, finding: &Finding| {
            entry.target.as_deref() == target_of(finding) && !self.is_other_copy(entry, finding)
        };
        let set_renamed = |entry: &Entry, finding: &Finding| {
            let is_new = target_of(finding).is_none_or(|set| !self.baseline.targets.contains(set));
            let is_gone = match entry.target.as_deref() {
                // Other plain files remain when some of them become a target.
                None => target_of(finding).is_some(),
                Some(set) => !ran.contains(set) && !left_out.contains(parent_target(set)),
            };
            is_new && is_gone
        };
        for fits in [&file_moved as &dyn Fn(&Entry, &Finding) -> bool, &set_renamed] {
            known.extend(findings.extract_if(.., |finding| {
                let Some(entries) = by_fingerprint.get_mut(&finding.fingerprint.base()) else {
                    return false;
                };
                let at = entries.iter().rposition(|entry| fits(entry, finding));
                at.map(|at| entries.swap_remove(at)).is_some()
            }));
        }
        self.baseline.findings = by_fingerprint.into_values().flatten().collect();
        known
    }

    /// Whether the entry is about another file's object of the same name, which is still there.
    fn is_other_copy(&self, entry: &Entry, finding: &Finding) -> bool {
        let objects = entry.file.as_deref().and_then(|file| self.contents.get(file));
        !finding.location.is_rendered && objects.is_some_and(|names| names.contains(&entry.object))
    }

    /// Counts the entries that this run could have matched and did not. Left in the file, they
    /// would let the same faults come back unseen.
    pub fn stale_notice(&self, sets: &BTreeSet<SetName>, rules: &[Rule]) -> Option<Problem> {
        let was_looked_for = |entry: &&Entry| {
            let is_read_or_gone =
                |file: &str| self.contents.contains_key(file) || !Path::new(file).exists();
            rules.iter().any(|rule| rule.id == entry.rule)
                && sets.contains(&entry.target.as_deref().map(Arc::from))
                && (entry.target.is_some() || entry.file.as_deref().is_none_or(is_read_or_gone))
        };
        let message = match self.baseline.findings.iter().filter(was_looked_for).count() {
            0 => return None,
            1 => "1 finding in the baseline is gone; --write-baseline drops it".into(),
            count => {
                format!("{count} findings in the baseline are gone; --write-baseline drops them")
            }
        };
        Some(Problem::new(message).in_file(&self.baseline.path))
    }
}

fn target_of(finding: &Finding) -> Option<&str> {
    finding.sets.first()?.as_deref()
}
