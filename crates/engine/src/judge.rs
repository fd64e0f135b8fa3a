//! Judge: gives findings their lines and severities, and applies waivers and the baseline.

mod baseline_matching;
#[cfg(test)]
mod tests;
mod unevaluated;
mod waivers;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use plimsoll_manifests::Problem;
use plimsoll_release::{Cluster, Entry, FileCounts, ObjectSet, Origin, Set};
use rayon::prelude::*;
use unevaluated::Unevaluated;
use waivers::Waivers;

use crate::config::RulesConfig;
use crate::evaluation::{Evaluation, RawFinding, RawRelated};
use crate::matching::{Fit, Matcher};
use crate::rule::EnabledRule;
use crate::severity::Severity;
use crate::verdict::fingerprint::Fingerprinter;
use crate::verdict::offending_value::OffendingValues;
use crate::verdict::{
    Baseline, Finding, Location, ObjectName, Related, Rule, Unverified, Verdict, order,
};

const FINDINGS_PER_TASK: usize = 256;

pub struct Judge<'r> {
    rules: &'r [EnabledRule<'r>],
    by_id: HashMap<&'r str, &'r EnabledRule<'r>>,
    waivers: Waivers<'r>,
    baseline: Option<baseline_matching::Matcher>,
    unevaluated: Unevaluated,
    /// Until `finish`, each of its findings names one set.
    verdict: Verdict,
}

impl<'r> Judge<'r> {
    pub fn new(
        config: &'r RulesConfig,
        rules: &'r [EnabledRule],
        baseline: Option<Baseline>,
    ) -> Self {
        Self {
            rules,
            by_id: rules.iter().map(|enabled| (enabled.id.as_str(), enabled)).collect(),
            waivers: Waivers::new(config, rules),
            baseline: baseline.map(baseline_matching::Matcher::new),
            unevaluated: Unevaluated::default(),
            verdict: Verdict::default(),
        }
    }

    /// A set may be laid over only some of its objects.
    pub fn guard_secrets_of(&mut self, cluster: &Cluster) {
        cluster.objects.iter().for_each(|object| self.verdict.secrets.add_secrets_beside(object));
    }

    pub fn add(
        &mut self,
        set: &Set,
        objects: &ObjectSet,
        matcher: &Matcher,
        evaluation: Evaluation,
    ) {
        let set_name = set.name.as_deref().map(Arc::from);
        self.verdict.sets.insert(set_name.clone());
        self.verdict.errors.extend(evaluation.errors);
        self.verdict.logs.extend(evaluation.logs);
        self.verdict.has_read_an_object |= evaluation.has_read_an_object;
        self.verdict.unverified_references += evaluation.unverified_references;

        let entries = &objects.entries;
        for object in evaluation.unvalidated.iter().map(|at| entries[*at].object) {
            let kind = format!("{} {}", object.api_version(), object.kind());
            *self.verdict.unvalidated.entry(kind).or_default() += 1;
        }
        self.verdict.unverified.extend(evaluation.unverified.into_iter().map(|raw| Unverified {
            object: entries[raw.object].object.clone(),
            pointer: raw.pointer,
            message: raw.message,
        }));
        for raw in evaluation.unevaluated {
            let entry = &entries[raw.object];
            let rule = self.by_id.get(raw.rule.as_str());
            if let Some(rule) = rule.filter(|it| matcher.fit(&it.matching, entry) != Fit::No) {
                self.unevaluated.add(raw, entry.object, &rule.module.name);
            }
        }
        // A manifest that asks for its own deletion is not checked, but is counted.
        let is_counted = |entry: &&Entry| entry.checked || entry.origin == Origin::Manifest;
        self.verdict.objects += entries.iter().filter(is_counted).count();
        entries.iter().for_each(|entry| self.verdict.secrets.add_secrets_beside(entry.object));
        for entry in entries.iter().filter(|entry| entry.checked) {
            self.waivers.survey(entry.object, |pointer| locate(entry, pointer));
            if let (Some(baseline), Some(file)) = (&mut self.baseline, &entry.object.file) {
                baseline.saw(file, &name_of(entry));
            }
        }

        let sensitive = (evaluation.findings.iter().filter(|raw| raw.sensitive))
            .map(|raw| (entries[raw.object].object, raw.pointer.as_str()));
        sensitive.clone().for_each(|(object, pointer)| self.verdict.secrets.add(object, pointer));
        let sensitive = sensitive.map(|(object, pointer)| object.json().at(pointer));
        let mut fingerprinter = Fingerprinter::new(sensitive.clone());
        let mut offending_values = OffendingValues::new(sensitive);

        let (findings, outside): (Vec<_>, Vec<_>) =
            evaluation.findings.into_iter().partition(|raw| raw.concerns(entries));
        self.verdict.logs.extend(describe_outside(&outside));
        let relate = |raw: &RawRelated| Related {
            message: raw.message.clone(),
            object: name_of(&entries[raw.object]),
            location: locate(&entries[raw.object], &raw.pointer),
        };
        let place = |raw: &RawFinding| {
            (
                locate(&entries[raw.object], &raw.pointer),
                Vec::from_iter(raw.related.iter().map(relate)),
            )
        };
        let places: Vec<_> =
            findings.par_iter().with_min_len(FINDINGS_PER_TASK).map(place).collect();
        for (raw, (location, related)) in findings.into_iter().zip(places) {
            let (entry, rule) = (&entries[raw.object], self.by_id[raw.rule.as_str()]);
            // A finding at an object that is only context is about the judged one that it names.
            let subject = raw.entries(entries).find(|it| it.checked).unwrap_or(entry);
            let doubt = match matcher.fit(&rule.matching, subject) {
                Fit::No => continue,
                Fit::Unknown(why) => Some(why),
                Fit::Yes => None,
            };
            let (fingerprint, field) = fingerprinter.take(&rule.id, entry.object, &raw);
            let former = rule
                .former_ids
                .iter()
                .map(|id| fingerprinter.take(id, entry.object, &raw).0.base());
            let former_fingerprints = former.collect();
            let values = vec![offending_values.digest(entry.object.json(), &raw)];
            let mut finding = Finding {
                rule: raw.rule,
                policy: rule.module.name.clone(),
                severity: rule.severity_of(raw.severity),
                message: raw.message,
                help: raw.help,
                object: name_of(entry),
                location,
                related,
                fingerprint,
                waiver: None,
                field,
                sets: vec![set_name.clone()],
                values,
                former_fingerprints,
                enforced: None,
            };
            if let Some(why) = doubt {
                finding.message += &format!(" (the rule's `match` may leave it out: {why})");
                if !matcher.is_for_enforced_rules() {
                    finding.severity = finding.severity.min(Severity::Warning);
                }
            }
            finding.waiver = self
                .waivers
                .grant(&finding, rule, entry, matcher, |pointer| locate(entry, pointer));
            match finding.waiver {
                Some(_) => self.verdict.waived.push(finding),
                None if !objects.is_enforced() && is_third_partys(&finding, entry) => {
                    self.verdict.third_party.push(finding)
                }
                None => self.verdict.findings.push(finding),
            }
        }
    }

    pub fn finish(
        self,
        errors: Vec<Problem>,
        notices: Vec<Problem>,
        counts: FileCounts,
    ) -> Verdict {
        let mut verdict = self.verdict;
        verdict.counts = counts;
        verdict.rules = self.rules.iter().map(describe).collect();
        verdict.errors.extend(errors);
        verdict.notices.extend(notices);
        self.unevaluated.report(&mut verdict);
        // Only a run that has judged everything can tell that a waiver or an accepted finding is stale.
        let is_complete =
            verdict.errors.is_empty() && !self.baseline.as_ref().is_some_and(|it| it.is_of_base());
        verdict.notices.extend(self.waivers.notices(&verdict.sets, is_complete));

        if let Some(mut baseline) = self.baseline {
            order::sort(&mut verdict.findings);
            verdict.baselined = baseline.take_known(&mut verdict.findings, &verdict.sets);
            let stale = baseline.stale_notice(&verdict.sets, self.rules);
            verdict.notices.extend(stale.filter(|_| is_complete));
        }
        for list in [
            &mut verdict.findings,
            &mut verdict.waived,
            &mut verdict.baselined,
            &mut verdict.third_party,
        ] {
            *list = order::merge_sets(std::mem::take(list));
        }
        verdict.mask_and_sort();
        verdict
    }
}

fn describe_outside(findings: &[RawFinding]) -> impl Iterator<Item = String> {
    let mut counts = BTreeMap::<_, usize>::new();
    findings.iter().for_each(|finding| *counts.entry(&finding.rule).or_default() += 1);
    counts.into_iter().map(|(id, count)| {
        format!("{id}: left out {count} of its findings, which name only the cluster's own objects")
    })
}

/// Whether it is no error, and nothing in the repository but the request for the chart leads to it.
fn is_third_partys(finding: &Finding, entry: &Entry) -> bool {
    finding.severity != Severity::Error
        && entry.object.delivery().is_some_and(|delivery| delivery.is_third_party)
        && entry.object.trace(&finding.location.pointer) == entry.object.trace("")
}

fn describe(enabled: &EnabledRule) -> Rule {
    Rule {
        id: enabled.id.clone(),
        policy: enabled.module.name.clone(),
        severity: enabled.severity,
        summary: enabled.summary(),
        documentation: enabled.rule.documentation.clone(),
    }
}

fn name_of(entry: &Entry) -> ObjectName {
    ObjectName {
        api_version: entry.object.api_version().into(),
        kind: entry.object.kind().into(),
        namespace: entry.namespace.map(String::from),
        name: entry.object.name().map(String::from),
    }
}

fn locate(entry: &Entry, pointer: &str) -> Location {
    Location::of(entry.object, pointer)
}
