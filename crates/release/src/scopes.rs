//! Which kinds are namespaced.

use plimsoll_abi::kinds;
use plimsoll_manifests::Object;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::SetParts;
use crate::context::definitions_among;

pub(crate) struct Scopes<'a>(FxHashMap<(&'a str, &'a str), bool>);

impl<'a> Scopes<'a> {
    /// Learns from discovery, then from CRDs, the newest last.
    pub fn new(parts: &SetParts<'a>, cluster: &[&'a Object]) -> Self {
        let discovered = parts.cluster.into_iter().flat_map(|cluster| &cluster.scopes);
        let discovered = discovered.map(|(group, kind, scope)| ((&**group, &**kind), *scope));
        let defined = definitions_among(parts.previous_release.unwrap_or_default())
            .into_iter()
            .chain(definitions_among(cluster.par_iter().copied()))
            .chain(definitions_among(parts.manifests))
            .filter_map(|definition| {
                let spec = definition.json().get("spec");
                let kind = (spec.get("group").as_str()?, spec.at("/names/kind").as_str()?);
                Some((kind, spec.get("scope").as_str() != Some("Cluster")))
            });
        Self(discovered.chain(defined).collect())
    }

    /// A kind that nothing describes counts as namespaced, as most are.
    pub fn is_namespaced(&self, group: &str, kind: &str) -> bool {
        kinds::built_in_is_namespaced(group, kind)
            .or_else(|| self.0.get(&(group, kind)).copied())
            .unwrap_or(true)
    }
}
