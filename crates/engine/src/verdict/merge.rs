//! Joins the verdicts of several calls of the engine on the same input.

use std::collections::{BTreeMap, BTreeSet};

use plimsoll_manifests::Problem;

use super::Verdict;
use super::finding::Finding;
use crate::severity::FailOn;

impl Verdict {
    /// Adds the verdict of the enforced rules, whose findings fail the check from `fail_on` up
    /// whatever else is asked. No baseline ever takes them in.
    pub fn merge_enforced(&mut self, mut enforced: Verdict, fail_on: FailOn) {
        enforced.findings.iter_mut().for_each(|finding| finding.enforced = Some(fail_on));
        self.notices.append(&mut enforced.notices);
        self.unverified_references += enforced.unverified_references;
        // Where both have a finding, the enforced rules say whether it is waived.
        for list in [&mut self.findings, &mut self.waived, &mut self.baselined] {
            drop_repeats(list, &mut enforced.findings);
            drop_repeats(list, &mut enforced.waived);
        }
        drop_repeats(&mut enforced.baselined, &mut self.baselined);
        self.absorb(enforced);
    }

    /// Adds the verdict of the same rules on another view of the input.
    pub fn merge_view(&mut self, mut other: Verdict) {
        // A waiver is unused only if it is so in both.
        let notices = BTreeSet::from_iter(std::mem::take(&mut other.notices));
        self.notices.retain(|notice| notices.contains(notice));
        self.unverified_references = self.unverified_references.min(other.unverified_references);
        // What is waived in one view only is not waived.
        drop_repeats(&mut other.waived, &mut self.findings);
        drop_repeats(&mut self.findings, &mut other.findings);
        drop_repeats(&mut self.waived, &mut other.findings);
        drop_repeats(&mut self.waived, &mut other.waived);
        drop_repeats(&mut self.baselined, &mut other.baselined);
        self.absorb(other);
    }

    /// Adds the verdict on the same release as an upgrade, which had this one as its baseline.
    pub fn merge_upgrade(&mut self, mut upgrade: Verdict) {
        drop_repeats(&mut upgrade.findings, &mut self.findings);
        drop_repeats(&mut upgrade.waived, &mut self.waived);
        upgrade.baselined.clear();
        let names_new_subject = |notice: &Problem| {
            let mut subjects = upgrade.unevaluated.difference(&self.unevaluated);
            subjects.any(|subject| notice.message.starts_with(subject))
        };
        let notices =
            Vec::from_iter(upgrade.notices.iter().filter(|it| names_new_subject(it)).cloned());
        self.notices.extend(notices);
        self.absorb(upgrade);
    }

    fn absorb(&mut self, other: Verdict) {
        self.findings.extend(other.findings);
        self.waived.extend(other.waived);
        self.baselined.extend(other.baselined);
        self.errors.extend(other.errors);
        self.logs.extend(other.logs);
        self.unverified.extend(other.unverified);
        self.rules.splice(..0, other.rules);
        self.counts.files = self.counts.files.max(other.counts.files);
        self.counts.skipped_files = self.counts.skipped_files.max(other.counts.skipped_files);
        self.counts.skipped_sources = self.counts.skipped_sources.max(other.counts.skipped_sources);
        self.objects = self.objects.max(other.objects);
        for (kind, count) in other.unvalidated {
            let own = self.unvalidated.entry(kind).or_default();
            *own = count.max(*own);
        }
        self.unevaluated.extend(other.unevaluated);
        self.secrets.extend(other.secrets);
        self.mask_and_sort();
    }
}

/// Removes from `list` one match for each finding of `kept`, which gets the higher of their severities.
fn drop_repeats(list: &mut Vec<Finding>, kept: &mut [Finding]) {
    let mut by_place = BTreeMap::<_, Vec<_>>::new();
    for finding in kept.iter_mut().rev() {
        by_place.entry(place(finding)).or_default().push(finding);
    }
    list.retain(|finding| {
        let Some(like) = by_place.get_mut(&place(finding)).and_then(Vec::pop) else { return true };
        like.severity = like.severity.max(finding.severity);
        false
    });
}

/// Views may put one manifest in different namespaces, so only a live object is told by its own.
fn place(Finding { rule, object, location, .. }: &Finding) -> impl Ord + use<> {
    let namespace = object.namespace.clone().filter(|_| location.file.is_none());
    let object = (object.kind.clone(), namespace, object.name.clone());
    (rule.clone(), location.file.clone(), location.line, location.pointer.clone(), object)
}
