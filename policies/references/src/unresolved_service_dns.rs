use plimsoll_sdk::prelude::*;
use relations::certainty::unfit;
use relations::ports::{is_alias, pod_selector};
use relations::wording::report_missing;
use rustc_hash::FxHashSet;

use crate::lookups::host_names::{self, HostName};
use crate::lookups::services::{self, SERVICE, has_port, may_be_headless};

#[settings]
struct Settings {
    /// The cluster's DNS domain, which may follow `.svc`.
    cluster_domain: String,
    /// Globs on `service.namespace` of the Services that something else provides.
    assume_present: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { cluster_domain: host_names::CLUSTER_DOMAIN.into(), assume_present: Vec::new() }
    }
}

/// A host name in a ConfigMap or a container names a Service, or a port, that does not exist.
///
/// Nothing ties the text `service.namespace.svc` to its Service. Rename the Service or move its
/// port, and the release still applies cleanly; the client then fails to resolve the name, or its
/// connections time out.
///
/// ```yaml
/// env:
///   - name: LEDGER_URL
///     value: http://ledger.books.svc:8080    # the Service has `port: 80, targetPort: 8080`
/// ```
///
/// Use the Service's own name and `port`:
///
/// ```yaml
///     value: http://ledger.books.svc:80
/// ```
///
/// It reads ConfigMap `data`, and each container's `env`, `command` and `args`. A Service is missing
/// only where the input is complete for its namespace, where the release evidently makes that name itself,
/// or where an unused one has nearly its name. A short name such as `ledger` counts in a URL and under
/// a key such as `DB_HOST`. It is missing only if it is named after the Helm release, or is a near miss.
///
/// It leaves alone names that are built at run time, comment lines,
/// `NO_PROXY`, Services that an operator may create, and any port of a headless or ExternalName
/// Service.
#[rule(severity = "warning", kinds = services::KINDS)]
fn unresolved_service_dns(set: &Set, report: &mut Report, settings: &Settings) {
    let mut hosts = host_names::nearby(set, &settings.cluster_domain);
    hosts.retain(|host| host.service.field.object().is_checked() && !settings.assumes(host));
    let mut reported = FxHashSet::default();
    let mut new_key = |host: &HostName| {
        let Reference { field, namespace, name, .. } = host.service;
        let key =
            format!("{name}.{}:{}", namespace.unwrap_or_default(), host.port.unwrap_or_default());
        reported.insert((field.object(), field.pointer(), key.clone())).then_some(key)
    };

    // What is missing comes back in the order in which it was asked for.
    let missing = services::missing(set, hosts.iter().map(|host| host.service).collect());
    let mut missing = missing.iter().peekable();
    for host in &hosts {
        let subject = || format!("{} has `{}`", host.service.field.object(), host.written);
        if let Some(found) = missing.next_if(|(it, _)| is_same(*it, host.service)) {
            if host.is_short && !is_meant_as_service(found) || may_be_absent(found) {
                continue;
            }
            if let Some(key) = new_key(host) {
                report_missing(report, &(subject() + ", the address of"), SERVICE, found).key(key);
            }
        } else if let Some((service, port)) = closed_port(set, host)
            && let Some(key) = new_key(host)
        {
            let mut ports = service.at("/spec/ports").items();
            let front =
                ports.find(|it| is_number(it.get("targetPort"), port)).map(|it| it.get("port"));
            let note = if front.is_some() { ": that is a `targetPort`, on its pods" } else { "" };
            let help = front
                .map_or(format!("use a `port` of the Service, or add {port} to it"), |it| {
                    format!("use the Service's own port, {it}")
                });
            report
                .at(
                    host.service.field,
                    format!("{}, but {service} has no port {port}{note}", subject()),
                )
                .help(help)
                .related(service.at("/spec/ports"), format!("the ports of {service}"))
                .key(key);
        }
    }
}

/// A short name may be a proxy's upstream, an alias or a mere word, so its absence is not enough.
fn is_meant_as_service((Reference { field, name, .. }, absence): &(Reference, Absence)) -> bool {
    let (object, text) = (field.object(), field.as_str().unwrap_or_default());
    // An exporter is named after what it calls, and its own Service is not what it meant.
    let is_own_front = |service: Object| match object.as_workload() {
        Some(workload) => pod_selector(service).is_some_and(|it| it.selects_pods_of(workload)),
        None => object.name().starts_with(service.name()),
    };
    let is_pod = name.ends_with(|it: char| it.is_ascii_digit());
    let is_near = absence.near.is_some_and(|it| !is_own_front(it.object()));
    (object.is_release_name(name) || is_near)
        && !is_pod
        && !text.contains(&format!("upstream {name}"))
}

/// A chart's default for what the user runs beside it, or a route that nginx resolves only when it is used.
fn may_be_absent((Reference { field, name, .. }, absence): &(Reference, Absence)) -> bool {
    let text = field.as_str().unwrap_or_default();
    let is_lazy = text.contains("proxy_pass") && text.contains("resolver ");
    absence.near.is_none()
        && !field.object().run().is_complete()
        && (is_lazy || field.object().helm_release() == Some(name))
}

fn is_same(left: Reference, right: Reference) -> bool {
    (left.namespace, left.name, left.field.object())
        == (right.namespace, right.name, right.field.object())
}

fn closed_port(set: &Set, host: &HostName) -> Option<(Object, &'static str)> {
    let port = host.port?;
    let serves = |service| {
        has_port(service, "port", &|field| is_number(field, port))
            || may_be_headless(service)
            || is_alias(service)
    };
    Some((unfit(set, SERVICE, host.service, &serves)?, port))
}

fn is_number(field: Node, digits: &str) -> bool {
    field.as_i64().is_some_and(|number| digits.parse() == Ok(number))
}

impl Settings {
    fn assumes(&self, host: &HostName) -> bool {
        let address = [host.service.name, host.service.namespace.unwrap_or_default()];
        address == ["kubernetes", "default"]
            || self.assume_present.iter().any(|glob| matches_glob(glob, &address.join(".")))
    }
}
