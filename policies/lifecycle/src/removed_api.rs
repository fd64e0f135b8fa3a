mod add_ons;

use std::cell::LazyCell;

use plimsoll_sdk::prelude::*;
use relations::removals::{self, NEWEST_KNOWN, Successor};
use rustc_hash::FxHashSet;

/// An `apiVersion` is no longer served.
///
/// Kubernetes removes alpha and beta versions of its APIs. The server then refuses the manifest
/// with "no matches for kind", though it keeps serving the same object under a newer version.
///
/// ```yaml
/// apiVersion: policy/v1beta1   # the fix: policy/v1
/// kind: PodDisruptionBudget
/// ```
///
/// The Kubernetes version is `--kube-version`, else the cluster's, else 1.37. Versions that are only
/// deprecated or switched off are left alone. An audit reports only kinds that have no successor,
/// since the server converts the rest.
///
/// It also knows the versions that current releases of cert-manager, Flux, Gateway API, External
/// Secrets and Traefik no longer serve. That is a warning, since the cluster may run an older release.
/// If the input has the kind's CRD, that decides, and this rule is silent.
#[rule(severity = "error")]
fn removed_api(set: &Set, report: &mut Report) {
    // The module is handed the whole set anyway, so this saves a second pass over every object.
    let unstable = set.checked("*").filter(|it| !it.api_version().ends_with("v1"));
    let defined = LazyCell::new(|| {
        let kind_of =
            |crd: Object| (crd.at("/spec/group").text(), crd.at("/spec/names/kind").text());
        set.all("CustomResourceDefinition").map(kind_of).collect::<FxHashSet<_>>()
    });
    for object in unstable {
        check(object, report);
        let (api_version, kind) = (object.api_version(), object.kind());
        if let Some((project, successor)) = add_ons::find(api_version, kind)
            && object.origin() == Origin::Manifest
            && !defined.contains(&(Some(object.group()), Some(kind)))
        {
            let message =
                format!("{object} uses `{api_version}`, which {project} no longer serves");
            report
                .at(object.get("apiVersion"), message)
                .help(format!("use `{successor}`, and check the fields that differ there"))
                .at_most(Severity::Warning);
        }
    }
}

fn check(object: Object, report: &mut Report) {
    let (api_version, kind) = (object.api_version(), object.kind());
    let Some(removal) = removals::find(api_version, kind) else { return };
    let known_version = object.run().kube_version();
    let version = known_version.unwrap_or(NEWEST_KNOWN);
    if !removal.is_due(version) {
        return;
    }
    let mut help = match removal.successor(kind, version) {
        Successor::Version(_) if object.origin() != Origin::Manifest => return,
        Successor::Version(successor) => {
            format!("use `{successor}`, and check the fields that differ there")
        }
        Successor::None(advice) => format!("{kind} has no newer version: {advice}"),
    };
    if known_version.is_none() {
        help.push_str("; for an older cluster, pass `--kube-version`");
    }
    let minor = removal.minor;
    let message = format!("{object} uses `{api_version}`, which Kubernetes 1.{minor} removed");
    report.at(object.get("apiVersion"), message).help(help);
}
