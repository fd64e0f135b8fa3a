//! The input of one call of a module. docs/module-interface.md describes it.

use plimsoll_abi::indexed::{self, Json, Writer};
use plimsoll_abi::kinds;
use serde_json::{Value, json};

use crate::envelopes::Envelopes;
use crate::{Context, Kind, ObjectSet};

/// A rule to run.
pub struct RuleCall<'a> {
    pub id: &'a str,
    pub settings: &'a serde_json::Map<String, Value>,
    pub severity_is_configured: bool,
}

/// In the indexed form. Its objects stay where they are until it is written.
pub struct Input<'a> {
    /// Bytes of its own, each followed by some entries.
    sections: Vec<(Vec<u8>, &'a [usize])>,
    envelopes: &'a Envelopes<'a>,
    size: usize,
}

impl Input<'_> {
    pub fn size(&self) -> usize {
        self.size
    }

    /// `room` is of its size.
    pub fn write_to(&self, mut room: &mut [u8]) {
        let mut write = |piece: &[u8]| {
            room.split_off_mut(..piece.len()).expect("there is room").copy_from_slice(piece);
        };
        for (bytes, entries) in &self.sections {
            write(bytes);
            entries
                .iter()
                .for_each(|at| self.envelopes.pieces(*at).into_iter().for_each(&mut write));
        }
    }

    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.size];
        self.write_to(&mut bytes);
        bytes
    }

    /// The same as JSON text.
    pub fn into_text(self) -> Self {
        let text =
            serde_json::to_vec(&Json::new(&self.to_vec())).expect("the indexed form is JSON");
        Self { size: text.len(), sections: vec![(text, &[])], ..self }
    }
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
        let entries = if is_read.contains(&true) { &self.entries[..] } else { &[] };
        let selected = entries.iter().enumerate().filter(|(_, entry)| {
            is_read[entry.kind_index] && (entry.checked || (whole_set && entry.is_listed()))
        });
        selected.map(|(index, _)| index).collect()
    }

    /// The bytes that these entries take in an input.
    pub fn input_size(&self, entries: &[usize]) -> usize {
        entries.iter().map(|index| self.envelopes.size(*index)).sum()
    }

    pub fn input<'s>(
        &'s self,
        entries: &'s [usize],
        context: &'s Context,
        whole_set: bool,
        rules: &[RuleCall],
    ) -> Input<'s> {
        let rules = rules.iter().map(|RuleCall { id, settings, severity_is_configured }| {
            json!({"id": id, "settings": settings, "severityIsConfigured": severity_is_configured})
        });
        let (facts, rules) =
            (&self.facts[usize::from(whole_set)], indexed::encode(&rules.collect()));
        let outside = self.encode_outside(context);
        let (context_table, context_size) = self.array_head(&context.entries, &outside);
        let (table, objects_size) = self.array_head(entries, &[]);

        let [mut head, mut middle, mut tail] = <[Writer; 3]>::default();
        head.map_head(&[
            ("context", context_table.len() + context_size),
            ("facts", facts.len()),
            ("objects", table.len() + objects_size),
            ("rules", rules.len()),
        ]);
        head.entry("context", Json::new(&context_table));
        outside.iter().for_each(|envelope| middle.copy(Json::new(envelope)));
        middle.entry("facts", Json::new(facts));
        middle.entry("objects", Json::new(&table));
        tail.entry("rules", Json::new(&rules));
        let sections = vec![
            (head.finish(), &context.entries[..]),
            (middle.finish(), entries),
            (tail.finish(), &[]),
        ];
        let own_size: usize = sections.iter().map(|(bytes, _)| bytes.len()).sum();
        let size = own_size + self.input_size(&context.entries) + objects_size;
        Input { sections, envelopes: &self.envelopes, size }
    }

    /// The start of an array of some entries and then `others`, and the size of its items.
    fn array_head(&self, entries: &[usize], others: &[Vec<u8>]) -> (Vec<u8>, usize) {
        let sizes = entries.iter().map(|at| self.envelopes.size(*at));
        let mut writer = Writer::default();
        let size =
            writer.array_head(Vec::from_iter(sizes.chain(others.iter().map(Vec::len))).into_iter());
        (writer.finish(), size)
    }

    /// Definitions from outside the set are expected in the cluster by the time that it is applied.
    fn encode_outside(&self, context: &Context) -> Vec<Vec<u8>> {
        let outside = context.outside.iter().zip(self.entries.len()..).map(|(object, id)| {
            let (id, origin) = (indexed::encode(&id.into()), indexed::encode(&"cluster".into()));
            let fields =
                [("id", Json::new(&id)), ("object", object.json()), ("origin", Json::new(&origin))];
            let mut writer = Writer::default();
            writer.map(fields.into_iter(), Writer::copy);
            writer.finish()
        });
        outside.collect()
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
        let has_nothing_to_judge = entries.is_empty() && !self.lacks_some(kinds);
        if !whole_set || has_nothing_to_judge || context.is_empty() {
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
            facts["vicinity"] = self.cluster_part.as_ref().map(|it| it.fact.clone()).into();
            facts["workloadKinds"] = parts.workloads.iter().map(|(kind, _)| &**kind).collect();
        }
        facts
    }
}
