//! Namespaces, Nodes, priority and runtime classes, Leases and certificate requests.

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.Namespace", &[Code("metadata", pod_security_labels)]),
    ("core.NamespaceSpec", &[Is("finalizers", QUALIFIED_NAME), Is("finalizers", super::metadata::FINALIZER)]),
    ("core.NodeSpec", &[Is("podCIDR podCIDRs", CIDR), DistinctBy("taints", "key,effect")]),
    ("core.Taint", &[Required("key effect"), Is("key", QUALIFIED_NAME), Is("value", LABEL_VALUE)]),
    ("scheduling.PriorityClass", &[Filled("preemptionPolicy"), Code("value", priority)]),
    ("node.RuntimeClass", &[Required("handler"), Is("handler", LABEL), Keys("overhead.podFixed", super::resources::CONTAINER_RESOURCE)]),
    ("node.Scheduling", &[Keys("nodeSelector", QUALIFIED_NAME), Is("nodeSelector.*", LABEL_VALUE), Distinct("tolerations")]),
    ("coordination.LeaseSpec", &[Is("leaseDurationSeconds", POSITIVE), Is("leaseTransitions", NOT_NEGATIVE), Is("acquireTime renewTime", MICROSECONDS)]),
    ("certificates.CertificateSigningRequest", &[Required("spec")]),
    ("certificates.CertificateSigningRequestSpec", &[
        Required("request signerName usages"),
        Is("signerName", PREFIXED_NAME),
        Is("expirationSeconds", AtLeast(600)),
        Distinct("usages"),
    ]),
];

const MICROSECONDS: Form = Text(
    |it| {
        it.split_once('.')
            .is_some_and(|(_, rest)| rest.bytes().take_while(u8::is_ascii_digit).count() == 6)
    },
    "a time with microseconds, such as `2025-01-31T12:00:00.000000Z`",
);

fn priority(class: Node, faults: &mut Faults) {
    if !class.object().name().starts_with("system-") {
        Between(i32::MIN.into(), 1_000_000_000).check(class.get("value"), faults);
    }
}

/// Pod Security Admission is on in every server, and refuses labels that it cannot read.
fn pod_security_labels(namespace: Node, faults: &mut Faults) {
    let is_version = |it: &str| {
        it == "latest" || it.strip_prefix("v1.").and_then(relations::text::digits).is_some()
    };
    for (key, field) in namespace.object().labels().entries_with_nulls() {
        match key.strip_prefix("pod-security.kubernetes.io/") {
            Some("enforce" | "audit" | "warn") => {
                Among("privileged baseline restricted").check(field, faults)
            }
            Some("enforce-version" | "audit-version" | "warn-version") => {
                Text(is_version, "`latest`, or a version such as `v1.34`").check(field, faults);
            }
            Some(_) if !is_placeholder(key) => {
                let help = "use `enforce`, `audit` or `warn`, or one of them with `-version`";
                let complaint = "is no label of Pod Security Admission, and has no effect";
                faults.invalid(field, complaint, help).is_certain = false;
            }
            _ => {}
        }
    }
}
