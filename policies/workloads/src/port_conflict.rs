use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

/// Two containers of a pod declare one port, or two Services one node port.
///
/// The containers of a pod share their addresses, so the second to listen fails with "address already
/// in use". That is a warning, since a declared port may be unused. So is a port that one container
/// lists twice, which a server-side apply refuses. The server refuses the second Service.
///
/// ```yaml
/// containers:
///   - {name: till, ports: [{containerPort: 8080}]}
///   - {name: exporter, ports: [{containerPort: 8080}]}    # give it another
/// ```
///
/// Services are compared within one file, chart or Kustomization. Init containers are left alone.
#[rule(severity = "error", kinds = ["workloads", "Service"])]
fn port_conflict(set: &Set, report: &mut Report) {
    let protocol = |port: Node| port.get("protocol").text().unwrap_or("TCP");
    let mut declared = FxHashMap::default();
    for workload in set.checked_workloads() {
        declared.clear();
        for container in workload.containers().filter(|it| it.role() != ContainerRole::Init) {
            for port in container.get("ports").items() {
                let field = port.get("containerPort");
                let Some(number) = field.as_i64() else { continue };
                if let Some(earlier) = declared.insert((number, protocol(port)), field) {
                    report
                        .at(
                            field,
                            format!(
                                "{container} declares port {number}, which its pod has already"
                            ),
                        )
                        .related(earlier, "declared here too")
                        .help("give each its own port, or remove one")
                        .at_most(Severity::Warning);
                }
            }
        }
    }
    let mut opened = FxHashMap::default();
    for service in set.checked("Service").filter(|_| !set.run().is_audit()) {
        let home = service.rendered_from().or(service.file());
        for field in service.at("/spec/ports").items().map(|port| port.get("nodePort")) {
            let Some(number) = field.as_i64().filter(|number| *number != 0) else { continue };
            let first = *opened.entry((home, number)).or_insert(field);
            let other = first.object();
            if other != service && !other.has_identity_of(service) && other.is_applied_with(service)
            {
                report
                    .at(field, format!("{service} asks for node port {number}, which {other} has"))
                    .related(first, "taken here")
                    .help("choose another, or leave `nodePort` out");
            }
        }
    }
}
