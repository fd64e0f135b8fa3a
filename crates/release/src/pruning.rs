//! What Flux and Argo CD will delete, once their sources no longer have it.

use plimsoll_abi::indexed::Json;
use rustc_hash::FxHashMap;

use crate::helm::is_deleted_by_an_upgrade;
use crate::{Entry, Fate, Origin};

const FLUX: &str = "kustomize.toolkit.fluxcd.io";

/// A kind of deployer, its namespace and its name.
type Identity<'a> = (&'a str, Option<&'a str>, &'a str);

pub(crate) fn mark(entries: &mut [Entry]) {
    let mut deployers = FxHashMap::default();
    for (at, entry) in entries.iter().enumerate().filter(|(_, it)| may_deploy(it) && it.stays()) {
        let name = entry.name.unwrap_or_default();
        deployers.extend([entry.namespace, None].map(|it| ((entry.kind, it, name), at)));
    }
    if deployers.is_empty() {
        return;
    }
    let mut applied = FxHashMap::<usize, Vec<usize>>::default();
    for (at, entry) in entries.iter().enumerate().filter(|(_, it)| it.origin != Origin::Manifest) {
        if let Some(deployer) = applier_of(entry).and_then(|it| deployers.get(&it)) {
            applied.entry(*deployer).or_default().push(at);
        }
    }

    // A deployer that is deleted may take along all that it has applied.
    let is_current = |at: &usize| entries[*at].origin == Origin::Manifest;
    let mut pending = Vec::from_iter(applied.keys().copied().filter(is_current));
    while let Some(deployer) = pending.pop() {
        for at in applied.remove(&deployer).unwrap_or_default() {
            let (deployer, entry) = (&entries[deployer], &entries[at]);
            let is_gone =
                entry.fate == Fate::RemovedByHelm || entry.stays() && deletes(deployer, entry);
            if is_gone {
                pending.push(at);
            }
            if is_gone && entry.stays() {
                entries[at].fate = Fate::Pruned;
            }
        }
    }
}

pub(crate) fn may_deploy(entry: &Entry) -> bool {
    entry.group.ends_with(".toolkit.fluxcd.io") || entry.group == "argoproj.io"
}

/// An object of a cluster has it in the marks that the controllers leave.
fn applier_of<'a>(entry: &Entry<'a>) -> Option<Identity<'a>> {
    if let Some(applier) = entry.object.applied_by() {
        return Some((&applier.kind, applier.namespace.as_deref(), &applier.name));
    }
    let label = |key: &str| entry.object.labels().get(&format!("{FLUX}/{key}")).as_str();
    let of_flux = label("name").map(|name| ("Kustomization", label("namespace"), name));
    let of_argo = || {
        let (application, tracked) =
            entry.annotation("argocd.argoproj.io/tracking-id")?.split_once(':')?;
        let is_own = tracked.rsplit('/').next() == entry.name && tracked.contains(entry.kind);
        is_own.then_some(("Application", None, application))
    };
    // Controllers copy labels and annotations to what they make.
    let is_made = !entry.object.json().at("/metadata/ownerReferences").array().is_empty()
        || entry.kind == "Endpoints";
    of_flux.or_else(of_argo).filter(|_| entry.origin == Origin::Cluster && !is_made)
}

/// `deployer` is a manifest that no longer applies `entry`, or is itself being deleted.
fn deletes(deployer: &Entry, entry: &Entry) -> bool {
    let (spec, is_deleted) =
        (deployer.object.json().get("spec"), deployer.origin != Origin::Manifest);
    if !is_deleted && !deployer.object.is_followed() || spec.get("suspend").is_true() {
        return false;
    }
    let has_option = |option: &str| {
        let own = entry.annotation("argocd.argoproj.io/sync-options").unwrap_or_default();
        let of_all = spec.at("/syncPolicy/syncOptions").array().iter().filter_map(Json::as_str);
        own.split(',').chain(of_all).any(|it| it.trim() == option)
    };
    let is_kept = entry.annotation("helm.sh/resource-policy") == Some("keep");
    match deployer.kind {
        "Kustomization" => {
            let is_marked = |(key, value): (&str, &str)| {
                let marks = [entry.object.annotations(), entry.object.labels()];
                let mut marks =
                    marks.iter().filter_map(|it| it.get(&format!("{FLUX}/{key}")).as_str());
                marks.any(|mark| mark.eq_ignore_ascii_case(value))
            };
            let prunes = match spec.get("deletionPolicy").as_str().filter(|_| is_deleted) {
                None | Some("MirrorPrune") => spec.get("prune").is_true(),
                Some(policy) => policy != "Orphan",
            };
            let exemptions = [("prune", "disabled"), ("reconcile", "disabled"), ("ssa", "Ignore")];
            prunes && !exemptions.into_iter().any(is_marked)
        }
        "HelmRelease" => is_deleted_by_an_upgrade(entry),
        "Application" if is_deleted => {
            let finalizers = deployer.object.json().at("/metadata/finalizers").array();
            let is_cascading = |it: &str| it.starts_with("resources-finalizer.argocd.argoproj.io");
            finalizers.iter().filter_map(Json::as_str).any(is_cascading)
                && entry.kind != "CustomResourceDefinition"
                && !(is_kept || has_option("Delete=false") || has_option("Delete=confirm"))
        }
        "Application" => {
            let automated = spec.at("/syncPolicy/automated");
            automated.get("prune").is_true()
                && (automated.get("enabled").is_null() || automated.get("enabled").is_true())
                && !(has_option("Prune=false") || has_option("Prune=confirm"))
                && ["helm.sh/hook", "argocd.argoproj.io/hook"]
                    .iter()
                    .all(|it| entry.annotation(it).is_none())
        }
        "ApplicationSet" => {
            let policy = spec.at("/syncPolicy/applicationsSync").as_str();
            is_deleted || !matches!(policy, Some("create-only" | "create-update"))
        }
        _ => false,
    }
}
