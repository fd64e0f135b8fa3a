use plimsoll_sdk::Finding;
use plimsoll_sdk::prelude::*;
use relations::certainty::has_finished;
use relations::pod_needs::{CLAIM, CONFIG_MAP, Need, SECRET, pod_needs};
use relations::secret_writers::writes;
use relations::wording::report_missing;
use rustc_hash::FxHashSet;

use crate::lookups::keys::source_without;

/// The control plane, OpenShift and Istio put these in every namespace.
const PUBLISHED: [&str; 3] = ["kube-root-ca.crt", "openshift-service-ca.crt", "istio-ca-root-cert"];

/// A pod needs a ConfigMap, a Secret, a key of one, or a claim that does not exist.
///
/// The workload is accepted, but its pods stay in `Pending`, `ContainerCreating` or
/// `CreateContainerConfigError`.
///
/// ```yaml
/// envFrom:
///   - configMapRef: {name: till-setings}     # the ConfigMap is `till-settings`
/// ```
///
/// Correct the name, add the object, or say that the pod can do without it:
///
/// ```yaml
/// envFrom:
///   - configMapRef: {name: till-settings}
///   - secretRef: {name: till-extras, optional: true}
/// ```
///
/// An object is missing only where the input is complete for its kind, where the release evidently
/// makes that name itself, or where an unused one has nearly its name. Secrets and claims are often made by hand, so only
/// `--complete` or a cluster shows that they are all there. A volume that no container mounts gets a
/// warning, since the kubelet passes over it.
///
/// It leaves alone a Secret that a Certificate, an ExternalSecret, a SealedSecret, or an annotated
/// Ingress, Gateway or Service writes; a StatefulSet's claims; what an operator may create;
/// `imagePullSecrets`; and the keys of a live or empty Secret, or of an object that a controller fills in.
#[rule(
    severity = "error",
    kinds = [
        "workloads",
        "ConfigMap",
        "Secret",
        "PersistentVolumeClaim",
        "Service",
        "Ingress",
        "Gateway.gateway.networking.k8s.io",
        "ListenerSet.gateway.networking.k8s.io",
        "Certificate.cert-manager.io",
        "ExternalSecret.external-secrets.io",
        "SealedSecret.bitnami.com",
    ]
)]
fn missing_config(set: &Set, report: &mut Report) {
    let mut needs = Vec::new();
    let mut unmounted = FxHashSet::default();
    for workload in set.nearby_workloads() {
        let mut own = pod_needs(workload);
        let is_over = has_finished(workload);
        for need in &mut own {
            need.is_optional |=
                is_over || (need.kind == CONFIG_MAP && PUBLISHED.contains(&need.name));
        }
        unmounted.extend(unmounted_needs(workload, &own).map(place));
        needs.append(&mut own);
    }
    let grade = |finding: &mut Finding, field: Node| {
        if unmounted.contains(&place(field)) {
            finding.at_most(Severity::Warning);
        }
    };

    for (kind, others) in
        [(CONFIG_MAP, Vec::new()), (SECRET, of_secrets(set)), (CLAIM, of_claims(set))]
    {
        let needs = needs.iter().filter(|need| need.kind == kind);
        let references = needs.map(|need| Reference::new(need.field).optional(need.is_optional));
        for found in set.missing(kind, references.chain(others)) {
            let field = found.0.field;
            grade(
                report_missing(report, &format!("{} needs", field.object()), kind, &found),
                field,
            );
        }
    }

    for need in needs.iter().filter(|it| !it.is_optional) {
        for key in need.keys().filter(|key| !key.is_placeholder()) {
            let name = key.as_str().unwrap_or_default();
            let Some(source) = source_without(set, need.kind, Reference::new(need.field), name)
            else {
                continue;
            };
            let finding = report
                .at(key, format!("{} needs the key `{name}`, which {source} lacks", key.object()))
                .help("correct the key, add it there, or set `optional: true`")
                .related(source, format!("{source} is defined here"));
            grade(finding, need.field);
        }
    }
}

fn place(field: Node) -> (Object, String) {
    (field.object(), field.pointer())
}

/// The fields that only a volume without a mount needs. The scheduler waits for a claim even so.
fn unmounted_needs(workload: Workload, needs: &[Need]) -> impl Iterator<Item = Node> {
    let mounts = workload.containers().flat_map(|it| it.get("volumeMounts").items());
    let mounted: FxHashSet<_> = mounts.map(|mount| mount.get("name").as_str()).collect();
    let is_unmounted = move |volume: Node| !mounted.contains(&volume.get("name").as_str());
    let needs = needs.iter().filter(|need| need.kind != CLAIM);
    needs.filter(move |need| need.volume.is_some_and(&is_unmounted)).map(|need| need.field)
}

/// The Secrets that controllers write, and those that Ingresses use.
fn of_secrets(set: &Set) -> Vec<Reference> {
    let served = set.nearby("Ingress").flat_map(|ingress| ingress.at("/spec/tls").items());
    let served = served.map(|entry| Reference::new(entry.get("secretName")).optional(true));
    writes(set).iter().map(|write| Reference::new(write.field).creates()).chain(served).collect()
}

/// The claims that StatefulSets make, one for each template and replica.
fn of_claims(set: &Set) -> Vec<Reference> {
    let templates =
        set.nearby_workloads().flat_map(|it| it.at("/spec/volumeClaimTemplates").items());
    let claims = templates.map(|template| {
        let field = template.at("/metadata/name");
        let name = format!("{field}-{}-${{ordinal}}", field.object().name());
        Reference::new(field).named(name.leak()).creates()
    });
    claims.collect()
}
