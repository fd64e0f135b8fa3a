//! A cluster's objects by namespace, and what ties one namespace to another. All sets share it.

use std::collections::{BTreeMap, BTreeSet};

use plimsoll_abi::indexed::{Json, Value};
use plimsoll_abi::kinds;
use plimsoll_abi::placeholder::is_placeholder;
use plimsoll_manifests::Object;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::applications::folder_of_file;
use crate::{Cluster, Release, Set, helm};

type Namespaces<'a> = BTreeSet<&'a str>;

/// Objects are known by their positions in the cluster.
#[derive(Default)]
pub struct ClusterIndex<'a> {
    pub(crate) objects: &'a [Object],
    /// What is never left out: objects without a namespace, and custom resources, whose meaning is unknown.
    pub(crate) shared: Vec<usize>,
    /// The others. A Namespace counts as being in itself.
    pub(crate) by_namespace: FxHashMap<&'a str, Vec<usize>>,
    /// The others again, by group and kind.
    pub(crate) by_kind: BTreeMap<(&'a str, &'a str), Vec<usize>>,
    /// For each namespace, those with an object that names it.
    pub(crate) naming: FxHashMap<&'a str, Namespaces<'a>>,
    /// Where the objects of each Helm release are.
    pub(crate) helm_releases: FxHashMap<&'a str, Namespaces<'a>>,
    /// Where each host has an Ingress.
    pub(crate) hosts: FxHashMap<String, Namespaces<'a>>,
    /// Of the cluster's files.
    pub(crate) folders: FxHashSet<&'a str>,
    /// Those of the cluster and of all sets.
    namespaces: FxHashSet<&'a str>,
}

impl<'a> ClusterIndex<'a> {
    /// `None` where every set gets the whole cluster: for one set an index saves nothing, and an object
    /// whose namespace is not known may be in any.
    pub fn of(release: &Release<'a>) -> Option<Self> {
        let Cluster { objects, .. } =
            release.cluster.filter(|_| release.sets.len() > 1 && !release.audit)?;
        let mut index = Self { objects, ..Self::default() };
        for (at, object) in objects.iter().enumerate() {
            index.add(at, object)?;
        }
        index.namespaces.extend(release.sets.iter().flat_map(namespaces_of).flatten());

        let named = |object: &'a Object| Some((object.namespace()?, index.named_by(object)));
        for (own, named) in objects.par_iter().filter_map(named).collect::<Vec<_>>() {
            named.into_iter().for_each(|it| _ = index.naming.entry(it).or_default().insert(own));
        }
        Some(index)
    }

    fn add(&mut self, at: usize, object: &'a Object) -> Option<()> {
        self.folders.extend(folder_of_file(object));
        let kind = (kinds::current_group(object.group(), object.kind()), object.kind());
        let home = match kinds::built_in_is_namespaced(kind.0, kind.1) {
            _ if is_namespace(object) => Some(object.name()?),
            Some(true) => Some(object.namespace()?),
            Some(false) | None => None,
        };
        if let Some(namespace) = home.or(object.namespace()) {
            self.namespaces.insert(Some(namespace).filter(|it| !is_placeholder(it))?);
            if let Some(name) = helm::recorded_release(object) {
                self.helm_releases.entry(name).or_default().insert(namespace);
            }
            hosts_of(object).for_each(|it| _ = self.hosts.entry(it).or_default().insert(namespace));
        }
        match home {
            Some(home) => {
                self.by_namespace.entry(home).or_default().push(at);
                self.by_kind.entry(kind).or_default().push(at);
            }
            None => self.shared.push(at),
        }
        Some(())
    }

    /// The namespaces that are a word in some text of `object`, as in `db.shop.svc` or `shop/db`.
    pub(crate) fn named_by(&self, object: &Object) -> Namespaces<'a> {
        let mut named = Namespaces::new();
        each_text(object.json(), &mut |text| {
            let text = text.to_ascii_lowercase();
            let words = text.split(|it: char| !it.is_ascii_alphanumeric() && it != '-');
            named.extend(words.filter_map(|word| self.namespaces.get(word).copied()));
        });
        named
    }
}

/// Of each object of a set and of its previous release. `None` for one that has none, or may be in any.
pub(crate) fn namespaces_of(set: &Set) -> impl Iterator<Item = Option<&str>> {
    set.manifests.iter().chain(set.previous.iter().flatten()).map(|object| {
        let written = object.namespace().or(set.namespace.as_deref());
        if is_namespace(object) { object.name() } else { written }.filter(|it| !is_placeholder(it))
    })
}

/// Of an Ingress. A rule for every host has the empty one.
pub(crate) fn hosts_of(object: &Object) -> impl Iterator<Item = String> {
    let rules =
        if object.kind() == "Ingress" { object.json().at("/spec/rules") } else { Json::NULL };
    rules.array().iter().map(|it| it.get("host").as_str().unwrap_or_default().to_ascii_lowercase())
}

pub(crate) fn is_namespace(object: &Object) -> bool {
    (object.group(), object.kind()) == ("", "Namespace")
}

fn each_text(json: Json, visit: &mut impl FnMut(&str)) {
    match json.value() {
        Value::Str(text) => visit(text),
        Value::Array(items) => items.iter().for_each(|item| each_text(item, visit)),
        Value::Map(fields) => fields.iter().for_each(|(_, value)| each_text(value, visit)),
        _ => {}
    }
}
