use plimsoll_sdk::prelude::*;
use relations::links::{self, Family, Link};
use relations::wording::report_missing_shared;

/// A Certificate, or an annotated Ingress or Gateway, names a cert-manager issuer that does not exist.
///
/// No certificate is issued, so its Secret never appears: pods that mount it do not start, and an
/// Ingress serves the controller's default certificate.
///
/// ```yaml
/// issuerRef:
///   name: public              # `public` is a ClusterIssuer, and `kind` defaults to Issuer
/// ```
///
/// Give the issuer's kind and name. An Issuer must be in the Certificate's namespace:
///
/// ```yaml
/// issuerRef: {kind: ClusterIssuer, name: public}
/// ```
///
/// An issuer is missing only where the input is complete for its kind, where a chart names it after
/// its release, or where another has nearly its name. It leaves alone issuers of other API groups.
#[rule(
    severity = "error",
    kinds = [
        "Ingress",
        "Gateway.gateway.networking.k8s.io",
        "Certificate.cert-manager.io",
        "ClusterIssuer.cert-manager.io",
        "Issuer.cert-manager.io",
    ]
)]
fn missing_issuer(set: &Set, report: &mut Report) {
    let is_exempt = |link: &Link| {
        let group = link.holder.get("cert-manager.io/issuer-group").text();
        link.holder.object().is_owned() || group.is_some_and(|it| it != "cert-manager.io")
    };
    for (kind, links) in links::by_target(links::of_family(set, Family::Issuer)) {
        for found in set.missing(kind, links.iter().map(|it| it.reference.optional(is_exempt(it))))
        {
            report_missing_shared(set, report, "asks for a certificate from", kind, &found);
        }
    }
}
