//! The objects of Flux and Argo CD that deploy others, and how they hang together.

use plimsoll_sdk::prelude::*;

pub const KUSTOMIZATION: &str = "Kustomization.kustomize.toolkit.fluxcd.io";
pub const HELM_RELEASE: &str = "HelmRelease.helm.toolkit.fluxcd.io";
pub const APPLICATION: &str = "Application.argoproj.io";
pub const APPLICATION_SET: &str = "ApplicationSet.argoproj.io";

/// Flux's own Kustomization, source and namespace. Its installer may make them outside any repository.
pub const BOOTSTRAP: &str = "flux-system";

/// The deployer that applies `object`. The rule must read its kind.
pub fn applier_of(set: &Set, object: Object) -> Option<Object> {
    let applier = object.applied_by()?;
    let kind = qualified(applier.kind)?;
    let mut namesakes = set.get_all(kind, applier.namespace, applier.name);
    namesakes.find(|it| it.origin() == Origin::Manifest)
}

/// Whether a deployer of this kind, named without its group, applies `object`.
pub fn is_applied_by(kind: &str, object: Object) -> bool {
    object.applied_by().is_some_and(|applier| applier.kind == kind)
}

pub fn qualified(kind: &str) -> Option<&'static str> {
    let kinds = [KUSTOMIZATION, HELM_RELEASE, APPLICATION, APPLICATION_SET];
    kinds.into_iter().find(|it| it.split('.').next() == Some(kind))
}

/// A mapping with a `name`, and a `namespace` unless that is its object's own.
pub fn reference_in(holder: Node) -> Reference {
    let reference = Reference::new(holder.get("name"));
    reference.in_namespace(holder.get("namespace").text().or(reference.namespace))
}

/// The deployers in its `dependsOn` that the set has, each with its item.
pub fn dependencies(set: &Set, deployer: Object) -> Vec<(Node, Object)> {
    let Some(kind) = qualified(deployer.kind()) else { return Vec::new() };
    let resolve = |item: Node| match set.resolve(kind, reference_in(item))[..] {
        [only] => Some((item, only)),
        _ => None,
    };
    deployer.at("/spec/dependsOn").items().filter_map(resolve).collect()
}

/// Whether Argo CD syncs `object` of `application` with an option such as `Prune=false`.
pub fn has_sync_option(object: Object, application: Object, option: &str) -> bool {
    let own = object.annotation("argocd.argoproj.io/sync-options").unwrap_or_default();
    own.split(',').any(|it| it.trim() == option)
        || application.at("/spec/syncPolicy/syncOptions").contains(option)
}
