//! The input of one call of a module. docs/module-interface.md describes it.

use plimsoll_abi::indexed::{self, Json, Writer};
use plimsoll_abi::kinds;
use serde_json::{Value, json};

use crate::{Context, Kind, ObjectSet};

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
    pub fn input(
        &self,
        entries: &[usize],
        context: &Context,
        whole_set: bool,
        rules: &[RuleCall],
    ) -> Vec<u8> {
        let rules = rules.iter().map(|RuleCall { id, settings, severity_is_configured }| {
            json!({"id": id, "settings": settings, "severityIsConfigured": severity_is_configured})
        });
        let (facts, rules) =
            (&self.facts[usize::from(whole_set)], indexed::encode(&rules.collect()));
        let context = self.encode_context(context);
        let mut table = Writer::default();
        let objects_size = table.array_head(entries.iter().map(|at| self.envelopes.size(*at)));
        let table = table.finish();

        let (mut head, mut tail) = (Writer::default(), Writer::default());
        let sizes = [
            ("context", context.len()),
            ("facts", facts.len()),
            ("objects", table.len() + objects_size),
            ("rules", rules.len()),
        ];
        head.map_head(&sizes);
        head.entry("context", Json::new(&context));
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

    fn encode_context(&self, context: &Context) -> Vec<u8> {
        let own = context.entries.iter().map(|at| self.envelopes.pieces(*at).concat());
        // They are expected in the cluster by the time that the set is applied.
        let outside = context.outside.iter().zip(self.entries.len()..).map(|(object, id)| {
            let (id, origin) = (indexed::encode(&id.into()), indexed::encode(&"cluster".into()));
            let fields =
                [("id", Json::new(&id)), ("object", object.json()), ("origin", Json::new(&origin))];
            let mut writer = Writer::default();
            writer.map(fields.into_iter(), Writer::copy);
            writer.finish()
        });
        let envelopes: Vec<_> = own.chain(outside).collect();
        let mut writer = Writer::default();
        writer.array(envelopes.iter(), |writer, envelope| writer.copy(Json::new(envelope)));
        writer.finish()
    }

    /// What a call's rules judge, and what else they read. A whole-set rule gets both as its objects,
    /// and nothing if it has nothing to judge.
    pub fn select_for<'s>(
        &self,
        kinds: &[&str],
        context: &[&'s str],
        whole_set: bool,
    ) -> (Vec<usize>, Vec<&'s str>) {
        let entries = self.select(kinds, whole_set);
        if !whole_set || entries.is_empty() || context.is_empty() {
            return (entries, context.to_vec());
        }
        let definitions = context.iter().copied().filter(|it| *it == kinds::DEFINITIONS);
        (self.select(&[kinds, context].concat(), true), definitions.collect())
    }

    pub(crate) fn describe_run(&self, whole_set: bool) -> Value {
        let parts = &self.parts;
        let mut facts = json!({
            "audit": parts.audit,
            "builtImages": parts.built_images,
            "complete": parts.complete,
            "enforced": parts.enforced,
            "followsFlux": parts.follows_flux,
            "hasCluster": parts.cluster.is_some(),
            "hasPreviousRelease": parts.previous_release.is_some(),
            "kubeVersion": parts.kube_version.or(parts.cluster.and_then(|c| c.version.as_deref())),
        });
        if whole_set {
            facts["applications"] = self.applications();
            facts["customResources"] = self.custom_resources();
            facts["evidence"] = self.evidence();
            facts["external"] = parts.external.into();
            facts["workloadKinds"] = parts.workloads.iter().map(|(kind, _)| &**kind).collect();
        }
        facts
    }
}
