//! The input of one call of a module. docs/module-interface.md describes it.

use plimsoll_abi::indexed::{self, Json, Writer};
use plimsoll_abi::kinds;
use serde_json::{Value, json};

use crate::{Kind, ObjectSet};

/// A rule to run.
pub struct RuleCall<'a> {
    pub id: &'a str,
    pub settings: &'a serde_json::Map<String, Value>,
    pub severity_is_configured: bool,
}

impl<'a> ObjectSet<'a> {
    /// The entries that rules which read `selectors` are handed, in order. Per-object rules get
    /// only those that are checked.
    pub fn select(&self, selectors: &[&str], whole_set: bool) -> Vec<usize> {
        let reads = |kind: &Kind| {
            let is_workload = kind.template.is_some();
            selectors.iter().any(|it| kinds::selects(it, kind.group, kind.name, is_workload))
        };
        let is_read: Vec<_> = self.kinds.iter().map(reads).collect();
        let selected = self.entries.iter().enumerate().filter(|(_, entry)| {
            is_read[entry.kind_index] && (entry.checked || (whole_set && entry.is_listed()))
        });
        selected.map(|(index, _)| index).collect()
    }

    /// The bytes that these entries take in an input.
    pub fn input_size(&self, entries: &[usize]) -> usize {
        entries.iter().map(|index| self.envelopes.size(*index)).sum()
    }

    /// In the indexed form.
    pub fn input(&self, entries: &[usize], whole_set: bool, rules: &[RuleCall]) -> Vec<u8> {
        let rules = rules.iter().map(|RuleCall { id, settings, severity_is_configured }| {
            json!({"id": id, "settings": settings, "severityIsConfigured": severity_is_configured})
        });
        let (facts, rules) =
            (&self.facts[usize::from(whole_set)], indexed::encode(&rules.collect()));
        let mut table = Writer::default();
        let objects_size = table.array_head(entries.iter().map(|at| self.envelopes.size(*at)));
        let table = table.finish();

        let (mut head, mut tail) = (Writer::default(), Writer::default());
        let sizes = [
            ("facts", facts.len()),
            ("objects", table.len() + objects_size),
            ("rules", rules.len()),
        ];
        head.map_head(&sizes);
        head.entry("facts", Json::new(facts));
        head.entry("objects", Json::new(&table));
        tail.entry("rules", Json::new(&rules));
        let (head, tail) = (head.finish(), tail.finish());
        let mut input = Vec::with_capacity(head.len() + objects_size + tail.len());
        let objects = entries.iter().flat_map(|index| self.envelopes.pieces(*index));
        for piece in [&*head].into_iter().chain(objects).chain([&*tail]) {
            input.extend_from_slice(piece);
        }
        input
    }

    pub(crate) fn describe_run(&self, whole_set: bool) -> Value {
        let parts = &self.parts;
        let mut facts = json!({
            "audit": parts.audit,
            "complete": parts.complete,
            "hasCluster": parts.cluster.is_some(),
            "hasPreviousRelease": parts.previous_release.is_some(),
            "kubeVersion": parts.kube_version.or(parts.cluster.and_then(|c| c.version.as_deref())),
        });
        if whole_set {
            facts["customResources"] = self.custom_resources();
            facts["evidence"] = self.evidence();
            facts["external"] = parts.external.into();
            facts["workloadKinds"] = parts.workloads.iter().map(|(kind, _)| &**kind).collect();
        }
        facts
    }
}
