mod known;

use known::{KEYS, RETIRED, VALUES};
use plimsoll_sdk::ChartPart;
use plimsoll_sdk::prelude::*;

/// An annotation is one slip from one that a well-known tool reads, or is one that it no longer reads.
///
/// The server takes any annotation, and the tool ignores what it does not know. Helm leaves out an object
/// whose hook it does not know.
///
/// ```yaml
/// annotations:
///   cert-manager.io/cluster-isuer: public    # should be cluster-issuer
///   helm.sh/hook: preinstall                 # should be pre-install
/// ```
///
/// It knows annotations of Helm, Argo CD, cert-manager, ingress-nginx, ExternalDNS, Prometheus, Istio,
/// Linkerd, Vault, Reloader, the cluster autoscaler and cloud identities, on objects and pod templates. A
/// slip is a letter added, dropped, changed or swapped, or another case or separator. A key that is
/// further from every known one is left alone, since these tools keep adding keys.
#[rule(severity = "warning")]
fn misspelt_annotation(object: Object, report: &mut Report) {
    let pod = object.as_workload().filter(|it| it.kind() != "Pod").map(Workload::pod_annotations);
    for annotations in [object.annotations()].into_iter().chain(pod) {
        for (key, field) in annotations.entries() {
            if let Some(meant) = meant_key(key).filter(|it| !annotations.has_key(it)) {
                let message = format!("{object} has the annotation `{key}`, which nothing reads");
                report.at(field, message).help(format!("write `{meant}`"));
            } else if let Some((value, allowed)) = unknown_value(key, field) {
                let message =
                    format!("`{key}` of {object} has `{value}`, which its tool does not know");
                report
                    .at(field, message)
                    .help(format!("use one of `{}`", allowed.replace(' ', "`, `")));
            }
        }
    }
}

fn meant_key(key: &str) -> Option<String> {
    if let Some((old, new)) = RETIRED.iter().find(|(old, _)| key.starts_with(old)) {
        return Some([new, &key[old.len()..]].concat());
    }
    let (prefix, name) = key.split_once('/')?;
    let has = |names: &str| names.split_ascii_whitespace().any(|known| known == name);
    if let Some((_, names)) = KEYS.iter().find(|(known, _)| *known == prefix) {
        let near =
            names.split_ascii_whitespace().filter(|_| name.len() > 3).find(|it| is_slip(it, name));
        return near.filter(|_| !has(names)).map(|name| format!("{prefix}/{name}"));
    }
    let near = KEYS.iter().find(|(known, names)| is_slip(known, prefix) && has(names));
    near.map(|(prefix, _)| format!("{prefix}/{name}"))
}

fn unknown_value(key: &str, field: Node) -> Option<(&'static str, &'static str)> {
    // Helm ignores the hooks of what is in `crds/`.
    let is_read = field.object().chart_part() != Some(ChartPart::Crds);
    let (_, allowed) = VALUES.iter().find(|(known, _)| *known == key && is_read)?;
    let mut values = field.text().filter(|it| !is_placeholder(it))?.split(',').map(str::trim);
    // Helm 2's name for a test is still accepted.
    let is_known = |value: &str| {
        value == "test-success" || allowed.split(' ').any(|it| it.eq_ignore_ascii_case(value))
    };
    values.find(|value| !value.is_empty() && !is_known(value)).map(|value| (value, *allowed))
}

fn is_slip(known: &str, written: &str) -> bool {
    if known.len().abs_diff(written.len()) > 3 || known == written {
        return false;
    }
    let letters = |text: &str| -> Vec<u8> {
        text.bytes().filter(u8::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
    };
    let (left, right) = (letters(known), letters(written));
    let head = left.iter().zip(&right).take_while(|(a, b)| a == b).count();
    let (left, right) = (&left[head..], &right[head..]);
    let tail = left.iter().rev().zip(right.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&left[..left.len() - tail], &right[..right.len() - tail]) {
        ([] | [_], [] | [_]) => true,
        ([a, b], [c, d]) => a == d && b == c,
        _ => false,
    }
}
