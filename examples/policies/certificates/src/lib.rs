use plimsoll_sdk::prelude::*;
use serde::Deserialize;

const OUR_ZONE: &str = "example.com";

#[derive(Deserialize)]
struct Certificate {
    spec: Spec,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    #[serde(default)]
    dns_names: Vec<String>,
    issuer_ref: IssuerRef,
}

#[derive(Deserialize)]
struct IssuerRef {
    name: String,
}

/// A Certificate asks the public issuer for a name outside our zone.
///
/// The issuer proves each name by a DNS record that only our zone can have, so the order fails
/// and none of the names gets a certificate.
#[rule(severity = "error", kinds = ["Certificate.cert-manager.io"])]
fn foreign_certificate_name(certificate: Typed<Certificate>, report: &mut Report) {
    if certificate.spec.issuer_ref.name != "public" {
        return;
    }
    let object = certificate.object();
    for (name, field) in certificate.spec.dns_names.iter().zip(object.at("/spec/dnsNames").items())
    {
        let host = name.strip_suffix(OUR_ZONE);
        if !host.is_some_and(|host| host.is_empty() || host.ends_with('.')) && !is_placeholder(name)
        {
            report
                .at(field, format!("{object} asks for `{name}`, which is not in {OUR_ZONE}"))
                .help("remove the name, or use the issuer of its zone");
        }
    }
}

policy!(foreign_certificate_name);
