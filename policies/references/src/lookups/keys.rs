//! The keys of a ConfigMap or a Secret.

use plimsoll_sdk::prelude::*;
use relations::certainty::unfit;
use relations::pod_needs::SECRET;
use relations::secret_writers::is_written_anywhere;

/// Parts of the labels and annotations that ask a controller to add keys.
const FILLED_IN_BY: [&str; 6] = [
    "/inject-cabundle",
    "/inject-trusted-cabundle",
    "/reflects",
    "/replicate-from",
    "kubernetes.io/service-account.name",
    "secret-generator.v1.mittwald.de/",
];

/// The ConfigMap or Secret that `reference` means, if that is sure to lack `key`.
pub fn source_without(set: &Set, kind: &str, reference: Reference, key: &str) -> Option<Object> {
    let source = unfit(set, kind, reference, &|it| may_have_key(it, key))?;
    (kind != SECRET || !is_written_anywhere(set, reference.name)).then_some(source)
}

fn may_have_key(source: Object, key: &str) -> bool {
    let maps = ["data", "stringData", "binaryData"].map(|field| source.get(field));
    let is_filled_in = || {
        let mut marks = source.labels().entries().chain(source.annotations().entries());
        marks.any(|(mark, _)| FILLED_IN_BY.iter().any(|known| mark.contains(known)))
    };
    // A null value is an empty one here: the key is still stored.
    maps.iter().any(|map| map.has_key(key))
        || source.is_metadata_only()
        || (source.kind() == SECRET && maps.iter().all(|map| map.is_empty()))
        || is_filled_in()
}
