//! Fields that are absent only because of a mistake which the schema rules report.

use plimsoll_sdk::prelude::*;
use relations::spelling::is_slip;

/// Whether the field that `keys` lead to from `root` is absent from a built-in kind because a key is
/// misspelt, or the field is indented too little.
pub fn is_astray(root: Node, keys: &[&str]) -> bool {
    let (mut holder, mut is_above) = (root, false);
    for key in keys {
        is_above |= holder.get(keys[keys.len() - 1]).exists();
        if !holder.get(key).exists() {
            let is_misspelt = |(other, _)| other != *key && is_slip(other, key);
            return !root.object().is_custom() && (is_above || holder.entries().any(is_misspelt));
        }
        holder = holder.get(key);
    }
    false
}

/// As [`is_astray`], for the field that `keys` lead to from a workload's pod template.
pub fn is_astray_in_template(workload: Workload, keys: &[&str]) -> bool {
    let pointer = workload.pod_template().pointer();
    let all: Vec<_> = pointer.split('/').skip(1).chain(keys.iter().copied()).collect();
    is_astray(workload.object().node(), &all)
}
