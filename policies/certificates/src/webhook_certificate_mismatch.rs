use plimsoll_sdk::prelude::*;
use relations::certainty::is_in_stand_in_namespace;
use relations::links::{self, Family, Link, Port, TABLE};
use relations::wording::report_missing;
use rustc_hash::{FxHashMap, FxHashSet};

const CERTIFICATE: &str = "Certificate.cert-manager.io";

/// cert-manager is to inject the CA of a Certificate that is absent, or that is not for the Service.
///
/// The API server calls a webhook or an aggregated API as `service.namespace.svc`, and checks its
/// certificate. Without the CA or that name, each call fails with an `x509` error, and a webhook that
/// fails closed blocks all that it matches.
///
/// ```yaml
/// annotations:
///   cert-manager.io/inject-ca-from: shop/till-serving    # which has `dnsNames: [till.shop]`
/// ```
///
/// Name the Certificate as `namespace/name`, and give it the Service's name:
///
/// ```yaml
/// dnsNames: [till.shop.svc, till.shop.svc.cluster.local]
/// ```
///
/// A Certificate is missing only where the input is complete for its namespace, where a chart names it
/// after its release, or where an unused one has nearly its name. The DNS name may be on any
/// Certificate, since one CA can sign several. It leaves alone the names of a CA's own Certificate, and
/// kubebuilder's placeholders. A chart that works in one namespace only is a warning, unless another is given.
#[rule(
    severity = "error",
    kinds = [
        "APIService",
        "Certificate.cert-manager.io",
        "MutatingWebhookConfiguration",
        "ValidatingWebhookConfiguration",
    ],
    context = ["CustomResourceDefinition"]
)]
fn webhook_certificate_mismatch(set: &Set, report: &mut Report) {
    let mut injections = links::of_family(set, Family::Injection);
    injections.retain(|it| !is_unfinished(it.reference.field.as_str().unwrap_or_default()));
    for Link { reference, .. } in
        injections.extract_if(.., |it| it.reference.field == it.reference.name)
    {
        let (field, object) = (reference.field, reference.field.object());
        if object.is_checked() {
            report
                .at(
                    field,
                    format!("{object} asks for the CA of `{field}`, which lacks a namespace"),
                )
                .help("write it as `namespace/name`");
        }
    }
    for found in set.missing(CERTIFICATE, injections.iter().map(|it| it.reference)) {
        report_missing(
            report,
            &format!("{} takes its CA from", found.0.field.object()),
            CERTIFICATE,
            &found,
        );
    }

    let served: FxHashSet<_> =
        set.all(CERTIFICATE).flat_map(|it| it.at("/spec/dnsNames").strings()).collect();
    let mut unchecked: FxHashMap<_, _> =
        injections.iter().map(|it| (it.holder.object(), it.reference)).collect();
    for call in links::of_rows(set, TABLE.iter().filter(|row| row.port == Port::Secure)) {
        let (Reference { field, namespace, name, .. }, object) =
            (call.reference, call.holder.object());
        let Some((namespace, injection)) = namespace.zip(unchecked.get(&object)) else { continue };
        let host = format!("{name}.{namespace}.svc");
        if served.contains(&*host)
            || served.contains(&*format!("*.{namespace}.svc"))
            || is_unfinished(&host)
        {
            continue;
        }
        let copies = set.resolve(CERTIFICATE, *injection);
        let is_for_a_server = |it: &Object| {
            !it.at("/spec/isCA").is_true() && !it.at("/spec/dnsNames").strings().any(is_unfinished)
        };
        if let Some(certificate) =
            copies.first().filter(|_| object.is_checked() && copies.iter().all(is_for_a_server))
        {
            let message = format!(
                "{object} calls `{host}`, which is not among the DNS names of {certificate}"
            );
            let finding = report
                .at(field, message)
                .related(certificate.at("/spec/dnsNames"), "its DNS names");
            let is_stand_in = is_in_stand_in_namespace(*certificate, Some(namespace));
            match intended_namespace(*certificate, name).filter(|_| is_stand_in) {
                Some(intended) => finding.at_most(Severity::Warning).help(format!(
                    "the chart works only in namespace {intended}; write `.Release.Namespace` in its `dnsNames`"
                )),
                None => finding.help(format!("add `{host}` to its `dnsNames`")),
            };
            unchecked.remove(&object);
        }
    }
}

/// Where the Certificate expects `service`.
fn intended_namespace(certificate: Object, service: &str) -> Option<&'static str> {
    let mut hosts = certificate.at("/spec/dnsNames").strings();
    hosts.find_map(|it| it.strip_prefix(service)?.strip_prefix('.')?.strip_suffix(".svc"))
}

/// kubebuilder writes `SERVICE_NAME` and the like, for Kustomize to replace.
fn is_unfinished(text: &str) -> bool {
    is_placeholder(text) || text.contains('_')
}
