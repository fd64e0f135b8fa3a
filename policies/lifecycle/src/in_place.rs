//! Whether applying a manifest updates the object that is already there.

use plimsoll_sdk::prelude::*;

use crate::hooks::is_hook;

/// An annotation or a label, with the values that count.
type Mark = (&'static str, &'static [&'static str]);

/// These make a tool delete the object first.
const RECREATED: [Mark; 2] = [
    ("kapp.k14s.io/update-strategy", &["always-replace", "fallback-on-replace"]),
    ("kustomize.toolkit.fluxcd.io/force", &["enabled"]),
];
const NEVER_UPDATED: [Mark; 5] = [
    ("addonmanager.kubernetes.io/mode", &["EnsureExists"]),
    ("kapp.k14s.io/update-strategy", &["skip"]),
    ("kustomize.toolkit.fluxcd.io/reconcile", &["disabled"]),
    ("kustomize.toolkit.fluxcd.io/ssa", &["IfNotPresent", "Ignore"]),
    ("release.openshift.io/create-only", &["true"]),
];

/// The previous version, if the API server will check `manifest` as an update of it.
pub fn updated_version(manifest: Object) -> Option<Object> {
    let previous = manifest.previous().filter(|previous| !previous.is_metadata_only())?;
    let sync_options = manifest.annotation("argocd.argoproj.io/sync-options").unwrap_or_default();
    let is_replaced = is_hook(manifest)
        || manifest.annotation("kapp.k14s.io/versioned").is_some()
        || has_mark(manifest, &RECREATED)
        || is_never_updated(manifest)
        || sync_options.split(',').any(|option| option.trim() == "Force=true");
    (!is_replaced && manifest.is_applied_with(previous)).then_some(previous)
}

pub fn is_never_updated(manifest: Object) -> bool {
    has_mark(manifest, &NEVER_UPDATED)
}

fn has_mark(manifest: Object, marks: &[Mark]) -> bool {
    marks.iter().any(|(key, values)| {
        let value = manifest.annotation(key).or(manifest.label(key)).unwrap_or_default();
        values.iter().any(|known| known.eq_ignore_ascii_case(value))
    })
}
