//! Encodes the input of one call of a module. docs/module-interface.md describes it.

use plimsoll_abi::indexed::{self, Json, Writer};
use plimsoll_abi::kinds;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::{Fate, ObjectSet, Origin};

/// What an object's facts add to its size, roughly.
const ENVELOPE_BYTES: usize = 256;

/// Room for the rules and their settings, so that adding them seldom moves the objects.
const RULES_BYTES: usize = 4096;

/// Objects and facts in the indexed form.
pub struct Input(Vec<u8>);

impl Input {
    /// The input of one call.
    pub fn for_rules(&mut self, rules: &[RuleCall]) -> &[u8] {
        let rules = rules.iter().map(|RuleCall { id, settings, severity_is_configured }| {
            json!({"id": id, "settings": settings, "severityIsConfigured": severity_is_configured})
        });
        indexed::replace_last(&mut self.0, Json::new(&indexed::encode(&rules.collect())));
        &self.0
    }
}

/// A rule to run.
pub struct RuleCall<'a> {
    pub id: &'a str,
    pub settings: &'a serde_json::Map<String, Value>,
    pub severity_is_configured: bool,
}

enum Field<'a> {
    Flag(bool),
    Number(usize),
    Text(&'a str),
    Encoded(Json<'a>),
    Entry(usize),
}

impl ObjectSet<'_> {
    /// The entries that rules which read `selectors` are handed, in order. Per-object rules get
    /// only those that are checked.
    pub fn select(&self, selectors: &[&str], whole_set: bool) -> Vec<usize> {
        let mut is_read = FxHashMap::default();
        let mut selected = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let reads = || {
                let is_workload = entry.template.is_some();
                selectors.iter().any(|it| kinds::selects(it, entry.group, entry.kind, is_workload))
            };
            if (entry.checked || (whole_set && entry.is_listed()))
                && *is_read.entry((entry.group, entry.kind)).or_insert_with(reads)
            {
                selected.push(index);
            }
        }
        selected
    }

    /// About how many bytes [`Self::input`] takes for these entries.
    pub fn input_size(&self, entries: &[usize]) -> usize {
        let versions = entries.iter().flat_map(|at| [Some(*at), self.entries[*at].previous]);
        let size = |at: usize| self.entries[at].object.json().bytes().len() + ENVELOPE_BYTES;
        versions.flatten().map(size).sum()
    }

    /// These entries, ready for any number of modules.
    pub fn input(&self, entries: &[usize], whole_set: bool) -> Input {
        let facts = self.facts[usize::from(whole_set)]
            .get_or_init(|| indexed::encode(&self.describe_run(whole_set)));
        let mut writer =
            Writer::with_capacity(facts.len() + self.input_size(entries) + RULES_BYTES);
        let parts = ["facts", "objects", "rules"].map(|key| (key, key));
        writer.map(parts.into_iter(), |writer, key| match key {
            "facts" => writer.copy(Json::new(facts)),
            "objects" => writer.array(entries.iter(), |writer, at| self.write_entry(writer, *at)),
            _ => writer.null(),
        });
        Input(writer.finish())
    }

    fn describe_run(&self, whole_set: bool) -> Value {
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

    fn write_entry(&self, writer: &mut Writer, index: usize) {
        let entry = &self.entries[index];
        let flag = |is_set: bool| is_set.then_some(Field::Flag(true));
        let origin = match entry.origin {
            Origin::Manifest => "manifest",
            Origin::Cluster => "cluster",
            Origin::PreviousRelease => "previous-release",
        };
        let removed_by = match entry.fate {
            Fate::Tombstone => Some("tombstone"),
            Fate::RemovedByHelm => Some("helm"),
            Fate::Stays | Fate::Replaced => None,
        };
        let fields = [
            ("checked", Some(Field::Flag(entry.checked))),
            ("clusterScoped", flag(entry.cluster_scoped)),
            ("file", entry.object.file.as_deref().map(Field::Text)),
            ("helmRelease", entry.helm_release.map(Field::Text)),
            ("id", Some(Field::Number(index))),
            ("inPreviousRelease", flag(entry.in_previous_release)),
            ("metadataOnly", flag(entry.object.metadata_only)),
            ("namespace", entry.namespace.map(Field::Text)),
            ("object", Some(Field::Encoded(entry.object.json()))),
            ("origin", Some(Field::Text(origin))),
            ("podTemplate", entry.template.map(Field::Text)),
            ("previous", entry.previous.map(Field::Entry)),
            ("removedBy", removed_by.map(Field::Text)),
            ("renderedFrom", entry.object.rendered_from.as_deref().map(Field::Text)),
        ];
        let mut present = Vec::with_capacity(fields.len());
        present.extend(fields.into_iter().filter_map(|(key, field)| Some((key, field?))));
        writer.map(present.into_iter(), |writer, field| match field {
            Field::Flag(flag) => writer.bool(flag),
            Field::Number(number) => writer.int(number as i64),
            Field::Text(text) => writer.str(text),
            Field::Encoded(json) => writer.copy(json),
            Field::Entry(previous) => self.write_entry(writer, previous),
        });
    }
}
