//! Whether applying a manifest updates the object that is already there.

use plimsoll_sdk::prelude::*;

use crate::hooks::is_hook;

/// Annotations or labels that make a tool delete the object first, or never update it.
const NOT_UPDATED: [(&str, &[&str]); 6] = [
    ("addonmanager.kubernetes.io/mode", &["EnsureExists"]),
    ("kapp.k14s.io/update-strategy", &["always-replace", "fallback-on-replace", "skip"]),
    ("kustomize.toolkit.fluxcd.io/force", &["enabled"]),
    ("kustomize.toolkit.fluxcd.io/reconcile", &["disabled"]),
    ("kustomize.toolkit.fluxcd.io/ssa", &["IfNotPresent", "Ignore"]),
    ("release.openshift.io/create-only", &["true"]),
];

/// The previous version, if the API server will check `manifest` as an update of it.
pub fn updated_version(manifest: Object) -> Option<Object> {
    let previous = manifest.previous().filter(|previous| !previous.is_metadata_only())?;
    let is_marked = |(key, values): &(&str, &[&str])| {
        let value = manifest.annotation(key).or(manifest.label(key)).unwrap_or_default();
        values.iter().any(|known| known.eq_ignore_ascii_case(value))
    };
    let sync_options = manifest.annotation("argocd.argoproj.io/sync-options").unwrap_or_default();
    let is_replaced = is_hook(manifest)
        || manifest.annotation("kapp.k14s.io/versioned").is_some()
        || NOT_UPDATED.iter().any(is_marked)
        || sync_options.split(',').any(|option| option.trim() == "Force=true");
    (!is_replaced && manifest.is_applied_with(previous)).then_some(previous)
}
