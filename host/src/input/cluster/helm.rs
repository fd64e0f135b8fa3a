//! What helm would learn from a cluster before it renders a chart.

use std::collections::{BTreeSet, HashSet};

use plimsoll_manifests::Object;
use plimsoll_release::Set;

use crate::input::deploy::release_of;

/// The served versions of the CRDs among `objects`, as `group/version` and `group/version/Kind`.
pub fn apis_defined_by(objects: &[Object]) -> Vec<String> {
    let definitions = objects.iter().filter(|it| it.kind() == "CustomResourceDefinition");
    let mut apis = Vec::new();
    for spec in definitions.map(|definition| definition.json().get("spec")) {
        let (Some(group), Some(kind)) =
            (spec.get("group").as_str(), spec.at("/names/kind").as_str())
        else {
            continue;
        };
        let served = spec.get("versions").array().iter().filter(|it| it.get("served").is_true());
        for version in served.filter_map(|it| it.get("name").as_str()) {
            apis.extend([format!("{group}/{version}"), format!("{group}/{version}/{kind}")]);
        }
    }
    apis
}

/// The releases of `sets` that have made one of `objects`, each with its namespace.
pub fn installed_releases(objects: &[Object], sets: &[Set]) -> Vec<(String, Option<String>)> {
    let installed: HashSet<_> = (objects.iter().map(Object::annotations))
        .filter_map(|annotations| {
            let name = annotations.get("meta.helm.sh/release-name").as_str()?;
            Some((name, annotations.get("meta.helm.sh/release-namespace").as_str()))
        })
        .collect();
    let rendered = sets.iter().flat_map(|set| {
        set.manifests.iter().filter_map(|object| release_of(object, set.namespace.as_deref()))
    });
    let is_installed = |(name, namespace): &(&str, Option<&str>)| {
        installed
            .iter()
            .any(|(other, home)| other == name && home.zip(*namespace).is_none_or(|(a, b)| a == b))
    };
    (BTreeSet::from_iter(rendered).into_iter().filter(is_installed))
        .map(|(name, namespace)| (name.into(), namespace.map(String::from)))
        .collect()
}
