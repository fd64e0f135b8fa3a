//! Which kinds are namespaced.

use plimsoll_abi::kinds;
use rustc_hash::FxHashMap;

use crate::SetParts;
use crate::context::definitions_among;

pub(crate) struct Scopes<'a>(FxHashMap<(&'a str, &'a str), bool>);

impl<'a> Scopes<'a> {
    /// Learns from discovery, then from CRDs, the newest last.
    pub fn new(parts: &SetParts<'a>) -> Self {
        let discovered = parts.cluster.into_iter().flat_map(|cluster| &cluster.scopes);
        let discovered = discovered.map(|(group, kind, scope)| ((&**group, &**kind), *scope));
        let cluster = parts.cluster.map(|cluster| &cluster.objects[..]);
        let defined = [parts.previous_release, cluster, Some(parts.manifests)]
            .into_iter()
            .flatten()
            .flat_map(definitions_among)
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
