//! The CustomResourceDefinitions that a call is handed.

use plimsoll_sdk::Context;
use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use crate::text::settled;

/// By group and kind. A kind has several where a repository keeps variants of its definition.
pub struct Definitions(FxHashMap<(&'static str, &'static str), Vec<Object>>);

impl Definitions {
    pub fn new(context: Context) -> Self {
        let mut by_kind = FxHashMap::<_, Vec<_>>::default();
        for definition in context.all("CustomResourceDefinition") {
            let spec = definition.get("spec");
            if let Some(name) = settled(spec.get("group")).zip(settled(spec.at("/names/kind"))) {
                by_kind.entry(name).or_default().push(definition);
            }
        }
        Self(by_kind)
    }

    pub fn of(&self, object: Object) -> &[Object] {
        self.0.get(&(object.group(), object.kind())).map_or(&[], Vec::as_slice)
    }

    pub fn groups_of(&self, kind: &str) -> impl Iterator<Item = &'static str> {
        self.0.keys().filter(move |(_, own)| *own == kind).map(|(group, _)| *group)
    }

    pub fn kinds_in(&self, group: &str) -> Vec<&'static str> {
        self.0.keys().filter(|(own, _)| *own == group).map(|(_, kind)| *kind).collect()
    }
}

pub fn served_versions(definition: Object) -> impl Iterator<Item = Node> + Clone {
    let may_be_served = |it: &Node| it.get("served").is_true() || it.get("served").is_placeholder();
    definition.get("spec").get("versions").items().filter(may_be_served)
}

/// One that is made from a file of a catalog has only that version, and stores none.
pub fn lists_all_versions(definition: Object) -> bool {
    let mut versions = definition.get("spec").get("versions").items();
    versions.clone().all(|it| settled(it.get("name")).is_some())
        && versions.any(|it| it.get("storage").is_true())
}

pub fn schema_of(version: Node) -> Node {
    version.get("schema").get("openAPIV3Schema")
}
