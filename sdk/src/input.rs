//! The objects of one call. What rules ask for most is decoded once, while it is in the cache.

use std::cell::RefCell;

use plimsoll_abi::bytes::is_same;
use plimsoll_abi::indexed::Json;
use plimsoll_abi::kinds;
use rustc_hash::FxHashMap;

use crate::set::Group;
use crate::{Context, Node, Object, Origin, Removal, Run};

/// Each reference that is left unverified, and what it says.
pub(crate) type Unverified = Vec<(Node, String)>;

pub(crate) struct Input {
    pub run: Run,
    pub unverified: RefCell<Unverified>,
    /// Indexes are shared between rules.
    pub groups: RefCell<Vec<&'static Group>>,
    objects: Vec<Facts>,
    /// For each object, its position in `kinds`.
    kind_of: Vec<usize>,
    kinds: Vec<&'static Kind>,
}

/// What the objects of one API version and kind have in common.
pub(crate) struct Kind {
    pub api_version: &'static str,
    pub group: &'static str,
    pub name: &'static str,
    pub pod_template: Option<&'static str>,
    pub run: Run,
}

pub(crate) struct Facts {
    /// Has the facts that are not decoded here.
    pub envelope: Json<'static>,
    pub json: Json<'static>,
    pub metadata: Option<Json<'static>>,
    pub annotations: Option<Json<'static>>,
    pub kind: &'static Kind,
    pub id: u32,
    pub name: &'static str,
    pub namespace: Option<&'static str>,
    pub file: Option<&'static str>,
    pub origin: Origin,
    pub checked: bool,
    pub removal: Option<Removal>,
    pub previous: Option<Object>,
    /// The pod template and its `spec`, of a workload that has both.
    pub pod: Option<[Json<'static>; 2]>,
}

impl Input {
    pub fn read(json: Json<'static>) -> &'static Self {
        let run = Run(json.get("facts"));
        let (kinds, positions) = Default::default();
        let mut decoder = Decoder { run, kinds, positions, recent: [0; 64] };
        Context::begin(json.get("context").array().iter().map(|it| decoder.decode(it).0).collect());
        let decoded = json.get("objects").array().iter().map(|envelope| decoder.decode(envelope));
        let (objects, kind_of) = decoded.unzip();
        let (unverified, groups) = Default::default();
        Box::leak(Box::new(Self {
            run,
            unverified,
            groups,
            objects,
            kind_of,
            kinds: decoder.kinds,
        }))
    }

    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    /// The objects of the kinds that any of `selectors` means, in order.
    pub fn select(&'static self, selectors: &[&str]) -> impl Iterator<Item = Object> + use<> {
        let is_selected = |kind: &&Kind| {
            let is_workload = kind.pod_template.is_some();
            selectors.iter().any(|it| kinds::selects(it, kind.group, kind.name, is_workload))
        };
        let selected: Vec<_> = self.kinds.iter().map(is_selected).collect();
        let count = if selected.contains(&true) { self.objects.len() } else { 0 };
        let objects = self.objects[..count].iter().zip(&self.kind_of);
        objects.filter(move |(_, kind)| selected[**kind]).map(|(facts, _)| Object::new(facts))
    }
}

struct Decoder {
    run: Run,
    kinds: Vec<&'static Kind>,
    positions: FxHashMap<(&'static str, &'static str), usize>,
    /// By the lengths of its names, the kind that came last. Comparing is cheaper than hashing.
    recent: [usize; 64],
}

impl Decoder {
    /// Also gives the position of its kind.
    fn decode(&mut self, envelope: Json<'static>) -> (Facts, usize) {
        let [mut json, mut checked, mut id, mut file, mut namespace] = [Json::NULL; 5];
        let [mut origin, mut template, mut previous, mut removed_by] = [Json::NULL; 4];
        for (key, value) in envelope.map().iter() {
            let is = |name: &str| is_same(key.as_bytes(), name.as_bytes());
            *match key.len() {
                2 if is("id") => &mut id,
                4 if is("file") => &mut file,
                6 if is("object") => &mut json,
                6 if is("origin") => &mut origin,
                7 if is("checked") => &mut checked,
                8 if is("previous") => &mut previous,
                9 if is("namespace") => &mut namespace,
                9 if is("removedBy") => &mut removed_by,
                11 if is("podTemplate") => &mut template,
                _ => continue,
            } = value;
        }
        let (metadata, position) = (json.map().find("metadata"), self.position_of(json, template));
        let in_metadata = |key| metadata?.map().find(key);
        let facts = Facts {
            envelope,
            json,
            metadata,
            annotations: in_metadata("annotations"),
            kind: self.kinds[position],
            id: id.as_i64().unwrap_or_default() as u32,
            name: in_metadata("name").and_then(Json::as_str).unwrap_or_default(),
            namespace: namespace.as_str(),
            file: file.as_str(),
            origin: match origin.as_str() {
                Some("manifest") => Origin::Manifest,
                Some("previous-release") => Origin::PreviousRelease,
                _ => Origin::Cluster,
            },
            checked: checked.is_true(),
            removal: (removed_by.as_str()).map(|it| match it {
                "tombstone" => Removal::Tombstone,
                "pruning" => Removal::Pruned,
                _ => Removal::Helm,
            }),
            previous: (!previous.is_null())
                .then(|| Object::new(Box::leak(Box::new(self.decode(previous).0)))),
            pod: template.as_str().and_then(|pointer| {
                let template = json.at(pointer);
                Some([template, template.map().find("spec")?])
            }),
        };
        (facts, position)
    }

    fn position_of(&mut self, object: Json<'static>, template: Json<'static>) -> usize {
        let text = |key| object.get(key).as_str().unwrap_or_default();
        let (api_version, name) = (text("apiVersion"), text("kind"));
        let recent = &mut self.recent[(name.len() * 4 + api_version.len()) % 64];
        let is_it = |kind: &&Kind| {
            is_same(kind.name.as_bytes(), name.as_bytes())
                && is_same(kind.api_version.as_bytes(), api_version.as_bytes())
        };
        if self.kinds.get(*recent).is_some_and(is_it) {
            return *recent;
        }
        *recent = *self.positions.entry((api_version, name)).or_insert_with(|| {
            let group = api_version.split_once('/').map_or("", |(group, _)| group);
            let (group, pod_template) = (kinds::current_group(group, name), template.as_str());
            let kind = Kind { api_version, group, name, pod_template, run: self.run };
            self.kinds.push(Box::leak(Box::new(kind)));
            self.kinds.len() - 1
        });
        *recent
    }
}
