use plimsoll_sdk::prelude::*;
use relations::command_line::{is_shell, texts, words};
use relations::images;

/// Images of proxies and agents, which run until they are told to stop.
const SERVERS: [&str; 9] = [
    "alloydb-auth-proxy",
    "cloud-sql-proxy",
    "cloudsql-proxy",
    "envoy",
    "fluent-bit",
    "gce-proxy",
    "oauth2-proxy",
    "opentelemetry-collector",
    "pgbouncer",
];

/// A container that has to end is a server, which does not.
///
/// A Job is complete only when all its containers have ended, so a proxy beside its task keeps it
/// running, and a release that waits for it times out. An init container that does not end keeps the pod
/// from starting.
///
/// ```yaml
/// kind: Job
/// …
///   containers:
///     - {name: migrate, image: registry.example.com/till:1.4.2}
///     - name: proxy    # the fix: move it to initContainers, with `restartPolicy: Always`
///       image: gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.14.0
/// ```
///
/// It knows common database proxies, Envoy, oauth2-proxy, Fluent Bit and the OpenTelemetry Collector. It
/// leaves alone one that a script starts, one in a pod that mentions `quit` or `kill`, and an init container
/// that runs a subcommand or checks a configuration.
#[rule(severity = "warning")]
fn container_never_ends(workload: Workload, report: &mut Report) {
    let is_job = workload.is("Job") || workload.is("CronJob");
    let must_end = |container: &Container| match container.role() {
        ContainerRole::Init => container.get("command").is_empty() && !has_task(*container),
        ContainerRole::Main => is_job && workload.pod_spec().at("/containers/1").exists(),
        _ => false,
    };
    let Some(container) = workload.containers().filter(must_end).find(|it| is_server(*it)) else {
        return;
    };
    let stops_it = |text: &str| text.contains("quit") || text.contains("kill");
    if !workload.containers().flat_map(texts).any(|(_, text)| stops_it(text)) {
        let result = match container.role() {
            ContainerRole::Init => "the pod never starts",
            _ => "the Job never completes",
        };
        report
            .at(container.get("image"), format!("{container} is a server, so {result}"))
            .help("make it a sidecar: an init container with `restartPolicy: Always`");
    }
}

fn is_server(container: Container) -> bool {
    let name = images::name(container);
    SERVERS.contains(&name.trim_end_matches("-contrib"))
        && !words(container).filter_map(Node::text).any(is_shell)
}

fn has_task(container: Container) -> bool {
    let is_task =
        |word: &str| ["valid", "dry-run", "version", "wait"].iter().any(|it| word.contains(it));
    words(container).filter_map(Node::text).any(is_task)
}
