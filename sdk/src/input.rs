//! The objects of one call. What rules ask for most is decoded once, while it is in the cache.

use std::borrow::Cow;
use std::cell::RefCell;

use plimsoll_abi::indexed::Json;
use plimsoll_abi::{kinds, pointer};
use rustc_hash::FxHashMap;

use crate::place::{Place, is};
use crate::set::{Group, Vicinity};
use crate::workload::Pod;
use crate::{Context, Node, Object, Origin, Removal, Run};

/// Each reference that is left unverified, and what it says.
type Unverified = Vec<(Node, String)>;

pub(crate) struct Input {
    pub run: Run,
    pub vicinity: Vicinity,
    pub unverified: RefCell<Unverified>,
    /// Indexes are shared between rules.
    pub groups: RefCell<Vec<&'static Group>>,
    objects: Vec<Facts>,
    kinds: Vec<&'static Kind>,
    /// The objects of each choice among `kinds` that a rule has made.
    selections: RefCell<FxHashMap<Vec<bool>, &'static [Object]>>,
}

/// What the objects of one API version and kind have in common.
pub(crate) struct Kind {
    pub api_version: &'static str,
    pub group: &'static str,
    pub name: &'static str,
    pub run: Run,
    /// The keys that lead to a workload's pod template.
    pod_template: Option<Vec<Cow<'static, str>>>,
    /// In `Input::kinds`.
    position: usize,
}

pub(crate) struct Facts {
    /// Has the facts that are not decoded here.
    envelope: Place,
    pub whole: Place,
    pub metadata: Place,
    pub spec: Place,
    pub kind: &'static Kind,
    pub id: u32,
    pub name: &'static str,
    pub namespace: Option<&'static str>,
    pub file: Option<&'static str>,
    pub origin: Origin,
    pub checked: bool,
    pub removal: Option<Removal>,
    pub previous: Option<Object>,
    pub pod: Option<&'static Pod>,
}

impl Facts {
    #[inline(always)]
    pub fn fact(&self, key: &str) -> Json<'static> {
        self.envelope.get(key).json()
    }
}

impl Input {
    pub fn read(json: Json<'static>) -> &'static Self {
        let run = Run(json.get("facts"));
        let (kinds, positions) = Default::default();
        let mut decoder =
            Decoder { run, kinds, positions, recent: [0; 64], namespace: "", file: "" };
        let mut decode = |key| json.get(key).array().iter().map(|it| decoder.decode(it)).collect();
        Context::begin(decode("context"));
        let (objects, (unverified, groups, selections)) = (decode("objects"), Default::default());
        Box::leak(Box::new(Self {
            run,
            vicinity: Vicinity::of(run),
            unverified,
            groups,
            objects,
            kinds: decoder.kinds,
            selections,
        }))
    }

    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    /// The objects of the kinds that any of `selectors` means, in order.
    pub fn select(&'static self, selectors: &[&str]) -> &'static [Object] {
        let is_selected = |kind: &&Kind| {
            let is_workload = kind.pod_template.is_some();
            selectors.iter().any(|it| kinds::selects(it, kind.group, kind.name, is_workload))
        };
        let selected = self.kinds.iter().map(is_selected).collect();
        self.selections.borrow_mut().entry(selected).or_insert_with_key(|selected| {
            let candidates = if selected.contains(&true) { &self.objects[..] } else { &[] };
            let objects = candidates.iter().filter(|it| selected[it.kind.position]);
            objects.map(Object::new).collect::<Vec<_>>().leak()
        })
    }
}

struct Decoder {
    run: Run,
    kinds: Vec<&'static Kind>,
    positions: FxHashMap<(&'static str, &'static str), usize>,
    /// By the lengths of its names, the kind that came last. Comparing is cheaper than hashing.
    recent: [usize; 64],
    /// Of the object that came last. Sharing its bytes keeps them in the processor's cache.
    namespace: &'static str,
    file: &'static str,
}

impl Decoder {
    fn decode(&mut self, envelope: Json<'static>) -> Facts {
        let [mut json, mut checked, mut id, mut file, mut namespace] = [Json::NULL; 5];
        let [mut origin, mut template, mut previous, mut removed_by] = [Json::NULL; 4];
        let envelope = Place::new(envelope).survey(|key, value| match key.len() {
            2 if is(key, "id") => id = value,
            4 if is(key, "file") => file = value,
            6 if is(key, "object") => json = value,
            6 if is(key, "origin") => origin = value,
            7 if is(key, "checked") => checked = value,
            8 if is(key, "previous") => previous = value,
            9 if is(key, "namespace") => namespace = value,
            9 if is(key, "removedBy") => removed_by = value,
            11 if is(key, "podTemplate") => template = value,
            _ => {}
        });
        let ([mut api_version, mut kind, mut name], [mut metadata, mut spec]) =
            ([""; 3], [None; 2]);
        let text = |value: Json<'static>| value.as_str().unwrap_or_default();
        let whole = Place::new(json).survey(|key, value| match key.len() {
            4 if is(key, "kind") => kind = text(value),
            4 if is(key, "spec") => spec = Some(value),
            8 if is(key, "metadata") => metadata = Some(value),
            10 if is(key, "apiVersion") => api_version = text(value),
            _ => {}
        });
        let spec = whole.child(spec);
        let metadata = whole.child(metadata).survey(|key, value| {
            if is(key, "name") {
                name = text(value);
            }
        });
        let kind = self.kind(api_version, kind, template);
        Facts {
            envelope,
            whole,
            metadata,
            spec,
            kind,
            id: id.as_i64().unwrap_or_default() as u32,
            name,
            namespace: namespace.as_str().map(|it| shared(it, &mut self.namespace)),
            file: file.as_str().map(|it| shared(it, &mut self.file)),
            origin: match origin.as_str() {
                Some(origin) if is(origin, "manifest") => Origin::Manifest,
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
                .then(|| Object::new(Box::leak(Box::new(self.decode(previous))))),
            pod: kind.pod_template.as_ref().map(|keys| {
                let (start, keys) = match keys.split_first() {
                    Some((first, rest)) if is(first, "spec") => (spec, rest),
                    _ => (whole, &keys[..]),
                };
                let template = keys.iter().fold(start, |it, key| it.child(it.json().member(key)));
                &*Box::leak(Box::new(Pod::new(template)))
            }),
        }
    }

    #[inline(always)]
    fn kind(
        &mut self,
        api_version: &'static str,
        name: &'static str,
        template: Json<'static>,
    ) -> &'static Kind {
        let recent = &mut self.recent[(name.len() * 4 + api_version.len()) % 64];
        if let Some(kind) = self.kinds.get(*recent)
            && is(kind.name, name)
            && is(kind.api_version, api_version)
        {
            return kind;
        }
        *recent = *self.positions.entry((api_version, name)).or_insert_with(|| {
            let group = api_version.split_once('/').map_or("", |(group, _)| group);
            let group = kinds::current_group(group, name);
            let pod_template = template.as_str().map(|it| pointer::tokens(it).collect());
            let kind = Kind {
                api_version,
                group,
                name,
                pod_template,
                run: self.run,
                position: self.kinds.len(),
            };
            self.kinds.push(Box::leak(Box::new(kind)));
            self.kinds.len() - 1
        });
        self.kinds[*recent]
    }
}

#[inline(always)]
fn shared(text: &'static str, last: &mut &'static str) -> &'static str {
    if !is(text, last) {
        *last = text;
    }
    last
}
