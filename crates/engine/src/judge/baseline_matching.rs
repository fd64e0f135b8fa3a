//! Which findings a baseline already holds. An entry covers one finding, in one set.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::Hash;
use std::sync::Arc;

use plimsoll_manifests::Problem;

use crate::rule::EnabledRule;
use crate::severity::Severity;
use crate::verdict::baseline::{Accepted, Baseline, Digest};
use crate::verdict::finding::SetName;
use crate::verdict::{Finding, ObjectName};

pub struct Matcher {
    baseline: Baseline,
    /// The objects that each file of this run holds.
    contents: HashMap<Arc<str>, HashSet<String>>,
}

impl Matcher {
    pub fn new(baseline: Baseline) -> Self {
        Self { baseline, contents: HashMap::new() }
    }

    pub fn is_of_base(&self) -> bool {
        self.baseline.is_of_base
    }

    pub fn saw(&mut self, file: &Arc<str>, object: &ObjectName) {
        self.contents.entry(file.clone()).or_default().insert(object.to_string());
    }

    /// Takes out the findings that are in the baseline. Each must name one set.
    pub fn take_known(
        &mut self,
        findings: &mut Vec<Finding>,
        sets: &BTreeSet<SetName>,
    ) -> Vec<Finding> {
        let mut entries = std::mem::take(&mut self.baseline.findings);
        let mut known = pair_off(
            &mut entries,
            |entry| (entry.target.clone(), entry.file.clone()),
            findings,
            |finding| Some((target_of(finding).map(String::from), finding.location.file.clone())),
        );

        // The object may have moved to another file, unless its old one still has it.
        known.extend(pair_off(
            &mut entries,
            |entry| (entry.target.clone(), self.is_still_there(entry)),
            findings,
            |finding| {
                let target = target_of(finding).map(String::from);
                let in_template = finding.location.is_rendered.then(|| (target.clone(), true));
                [(target, false)].into_iter().chain(in_template)
            },
        ));

        // A new set may be one that is gone, under another name.
        let ran: HashSet<&str> = sets.iter().filter_map(Option::as_deref).collect();
        let is_left_out = |name: &str| self.baseline.left_out.contains(name);
        known.extend(pair_off(
            &mut entries,
            |entry| match entry.target.as_deref() {
                None if !entry.file.as_deref().is_some_and(is_left_out) => Former::PlainFiles,
                Some(set) if !ran.contains(set) && !is_left_out(set) => Former::GoneSet,
                _ => Former::RemainingSet,
            },
            findings,
            |finding| match target_of(finding) {
                None => vec![Former::GoneSet],
                Some(set) if self.baseline.targets.contains(set) => Vec::new(),
                // Other plain files remain when some of them become a target.
                Some(_) => vec![Former::GoneSet, Former::PlainFiles],
            },
        ));
        self.baseline.findings = entries;
        known
    }

    fn is_still_there(&self, entry: &Accepted) -> bool {
        let objects = entry.file.as_deref().and_then(|file| self.contents.get(file));
        objects.is_some_and(|names| names.contains(&entry.object))
    }

    /// Counts the entries that this run could have matched and did not. Left in the file, they
    /// would let the same faults come back unseen.
    pub fn stale_notice(&self, sets: &BTreeSet<SetName>, rules: &[EnabledRule]) -> Option<Problem> {
        let was_looked_for = |entry: &&Accepted| {
            let is_read_or_gone = |file: &str| {
                self.contents.contains_key(file) || self.baseline.deleted_files.contains(file)
            };
            rules.iter().any(|rule| rule.is_named(&entry.rule))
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
        Some(Problem::new(message).in_file(&self.baseline.name))
    }
}

/// The set that an entry was written for.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Former {
    PlainFiles,
    GoneSet,
    RemainingSet,
}

/// Takes out each finding for which an entry has its fingerprint and its value, at least its severity
/// and one of its keys, and that entry.
fn pair_off<Key: Clone + Eq + Hash, Keys: IntoIterator<Item = Key>>(
    entries: &mut Vec<Accepted>,
    key_of: impl Fn(&Accepted) -> Key,
    findings: &mut Vec<Finding>,
    keys_of: impl Fn(&Finding) -> Keys,
) -> Vec<Finding> {
    let mut pools = HashMap::<_, Vec<Accepted>>::new();
    for entry in entries.drain(..) {
        let terms = entry.severity.zip(entry.value);
        pools.entry((entry.fingerprint, terms, key_of(&entry))).or_default().push(entry);
    }
    let paired = findings.extract_if(.., |finding| {
        let value = Digest(finding.values[0]);
        let fingerprints = [finding.fingerprint.base()]
            .into_iter()
            .chain(finding.former_fingerprints.iter().copied());
        // The tightest fit goes first, which leaves the others for findings that need them.
        let severities = [Severity::Note, Severity::Warning, Severity::Error].into_iter();
        let fitting = severities.filter(|it| *it >= finding.severity).map(|it| Some((it, value)));
        keys_of(finding).into_iter().any(|key| {
            fingerprints.clone().map(Digest).any(|fingerprint| {
                let mut take = |terms| pools.get_mut(&(fingerprint, terms, key.clone()))?.pop();
                fitting.clone().chain([None]).any(|terms| take(terms).is_some())
            })
        })
    });
    let paired = paired.collect();
    entries.extend(pools.into_values().flatten());
    entries.sort();
    paired
}

fn target_of(finding: &Finding) -> Option<&str> {
    finding.sets.first()?.as_deref()
}
