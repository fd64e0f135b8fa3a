use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

/// Parts of the paths of files that are there to be read or copied.
const NOT_FOR_USE: [&str; 11] = [
    "backup", "debug", "demo", "disabled", "example", "manual", "optional", "sample", "template",
    "test", "unused",
];

/// A manifest lies beside a Kustomization that does not list it.
///
/// It is never applied. Someone added the file, and forgot the entry.
///
/// ```yaml
/// # kustomization.yaml, beside deployment.yaml and service.yaml
/// resources:
///   - deployment.yaml    # the fix: add service.yaml
/// ```
///
/// It leaves alone a file that any Kustomization uses, one that the Kustomization beside it mentions, even in
/// a comment, and one whose path has a word such as `example` or `test`. Secrets, Jobs, Pods, and the objects
/// that tell Flux or Argo CD to apply the folder are often applied by hand, and are left alone too.
#[rule(severity = "warning")]
fn unlisted_manifest(set: &Set, report: &mut Report) {
    let mut files = FxHashSet::default();
    for object in set.checked("*").filter(|it| it.is_unlisted() && !is_applied_by_hand(*it)) {
        let file = object.file().unwrap_or_default();
        let path = file.to_ascii_lowercase();
        if !NOT_FOR_USE.iter().any(|word| path.contains(word)) && files.insert(file) {
            report
                .at(object, format!("{object} is never applied: the Kustomization beside it does not list its file"))
                .help("add the file to `resources`, or delete it");
        }
    }
}

fn is_applied_by_hand(object: Object) -> bool {
    let kinds = [
        "Application.argoproj.io",
        "ApplicationSet.argoproj.io",
        "Job",
        "Kustomization.kustomize.toolkit.fluxcd.io",
        "Pod",
        "Secret",
    ];
    kinds.iter().any(|kind| object.is(kind))
}
