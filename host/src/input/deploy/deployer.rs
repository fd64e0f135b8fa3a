//! The objects that have a controller deploy more.

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::{Applier, Object};

pub const ARGO: &str = "argoproj.io";
pub const IN_CLUSTER: (&str, &str) = ("in-cluster", "https://kubernetes.default.svc");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Kustomization,
    HelmRelease,
    Application,
    ApplicationSet,
}

impl Kind {
    pub fn of(object: &Object) -> Option<Self> {
        match (object.kind(), object.group()) {
            ("Kustomization", "kustomize.toolkit.fluxcd.io") => Some(Self::Kustomization),
            ("HelmRelease", "helm.toolkit.fluxcd.io") => Some(Self::HelmRelease),
            ("Application", ARGO) => Some(Self::Application),
            ("ApplicationSet", ARGO) => Some(Self::ApplicationSet),
            _ => None,
        }
    }
}

pub fn is_deployer(object: &Object) -> bool {
    Kind::of(object).is_some()
}

pub fn identity(object: &Object) -> Applier {
    Applier {
        kind: object.kind().into(),
        namespace: object.namespace().map(String::from),
        name: object.name().unwrap_or_default().into(),
    }
}

/// As in "HelmRelease shop/till".
pub fn subject(object: &Object) -> String {
    let namespace = object.namespace().map(|it| format!("{it}/")).unwrap_or_default();
    format!("{} {namespace}{}", object.kind(), object.name().unwrap_or("(unnamed)"))
}

pub fn spec(object: &Object) -> Json<'_> {
    object.json().get("spec")
}

/// A string that is not empty.
pub fn text<'a>(json: Json<'a>, pointer: &str) -> Option<&'a str> {
    json.at(pointer).as_str().filter(|text| !text.is_empty())
}

/// The items of the list at `pointer`, each with its own pointer.
pub fn items<'a>(json: Json<'a>, pointer: &str) -> Vec<(String, Json<'a>)> {
    let all = json.at(pointer).array().iter().enumerate();
    all.map(|(at, item)| (format!("{pointer}/{at}"), item)).collect()
}

/// An Application's sources, each with its pointer.
pub fn sources(application: &Object) -> Vec<(String, Json<'_>)> {
    let json = application.json();
    let several = items(json, "/spec/sources");
    let single =
        ["/spec/sourceHydrator/drySource", "/spec/source"].map(|it| (it.to_owned(), json.at(it)));
    let single = single.into_iter().find(|(_, source)| !source.is_null());
    if several.is_empty() { Vec::from_iter(single) } else { several }
}

/// The folders that it names in whatever its sources are.
pub fn paths(object: &Object) -> Vec<&str> {
    match Kind::of(object) {
        Some(Kind::Kustomization) => vec![text(spec(object), "/path").unwrap_or(".")],
        Some(Kind::HelmRelease) => {
            let chart = spec(object).at("/chart/spec");
            Vec::from_iter(
                text(chart, "/chart")
                    .filter(|_| text(chart, "/sourceRef/kind") == Some("GitRepository")),
            )
        }
        Some(Kind::Application) => {
            sources(object).into_iter().filter_map(|(_, it)| text(it, "/path")).collect()
        }
        Some(Kind::ApplicationSet) | None => Vec::new(),
    }
}

/// What it calls the cluster that it deploys to, unless that is its own.
pub fn destination(object: &Object) -> Option<&str> {
    let first = |pointers: [&str; 2]| pointers.into_iter().find_map(|it| text(spec(object), it));
    match Kind::of(object)? {
        Kind::Kustomization | Kind::HelmRelease => {
            first(["/kubeConfig/secretRef/name", "/kubeConfig/configMapRef/name"])
        }
        Kind::Application => first(["/destination/name", "/destination/server"])
            .filter(|it| *it != IN_CLUSTER.0 && !it.starts_with(IN_CLUSTER.1)),
        Kind::ApplicationSet => None,
    }
}

/// Whether another tool, or a Secret, has yet to fill in some of `text`.
pub fn has_placeholder(text: &str) -> bool {
    ["${", "{{", "<redacted"].iter().any(|mark| text.contains(mark))
}
