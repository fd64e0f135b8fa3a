use plimsoll_sdk::prelude::*;

const ISSUERS: [&str; 2] = ["cert-manager.io/cluster-issuer", "cert-manager.io/issuer"];

/// An Ingress's `tls` is not for the hosts that it serves, or asks cert-manager for nothing.
///
/// Visitors get the controller's default certificate, and their browsers refuse it.
///
/// ```yaml
/// tls:
///   - hosts: [chart-example.local]    # should be till.example.com
///     secretName: till-tls
/// rules:
///   - host: till.example.com
/// ```
///
/// It fires when no host under `tls` fits any rule, and when an Ingress names an issuer and has no `tls`
/// entry with both hosts and a `secretName`. It leaves alone a rule or an entry without a host, and
/// placeholders.
#[rule(severity = "warning", kinds = ["Ingress"])]
fn ingress_tls_mismatch(ingress: Object, report: &mut Report) {
    let entries = ingress.at("/spec/tls");
    let is_whole = |it: Node| !it.get("hosts").is_empty() && !it.get("secretName").is_empty();
    let issuer = ISSUERS.iter().map(|key| ingress.annotations().get(key)).find(|it| !it.is_empty());
    if let Some(issuer) =
        issuer.filter(|_| !entries.items().any(is_whole) && !entries.is_placeholder())
    {
        report
            .at(issuer, format!("{ingress} names an issuer, and has no `tls` entry to issue for"))
            .help("add an entry with `hosts` and a `secretName`, or remove the annotation");
        return;
    }
    let served: Option<Vec<_>> =
        ingress.at("/spec/rules").items().map(|it| settled(it.get("host"))).collect();
    let secured: Option<Vec<_>> =
        entries.items().flat_map(|it| it.get("hosts").items()).map(settled).collect();
    let (Some(served), Some(mut secured)) = (served, secured) else { return };
    if served.is_empty()
        || secured.is_empty()
        || entries.items().any(|it| it.get("hosts").is_empty())
    {
        return;
    }
    secured.sort_unstable();
    let has = |host: &str| secured.binary_search(&host).is_ok();
    let is_secured = |host: &&str| {
        has(host)
            || host.starts_with('*')
            || host.split_once('.').is_some_and(|(_, domain)| has(&format!("*.{domain}")))
    };
    if !served.iter().any(is_secured) {
        report
            .at(
                entries.at("/0/hosts"),
                format!("{ingress} serves `{}`, and its `tls` is for other hosts", served[0]),
            )
            .related(ingress.at("/spec/rules/0/host"), "the host that it serves")
            .help("list the hosts of its rules under `tls`");
    }
}

fn settled(host: Node) -> Option<&'static str> {
    host.text().filter(|host| !is_placeholder(host))
}
