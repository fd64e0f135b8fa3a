use plimsoll_sdk::prelude::*;

/// A probe speaks plain HTTP to a port that is meant for HTTPS.
///
/// The scheme of a probe is `HTTP` unless it says otherwise, whatever the port. The server answers with
/// an error, and the pod never becomes ready or is restarted again and again.
///
/// ```yaml
/// ports: [{name: https, containerPort: 8443}]
/// readinessProbe:
///   httpGet: {path: /ready, port: https}    # the fix: add `scheme: HTTPS`
/// ```
///
/// A port is meant for HTTPS if its name says so, or if another probe of the container speaks HTTPS to
/// it. A probe that spells out `scheme: HTTP` is reported only in the second case.
#[rule(severity = "warning")]
fn probe_scheme_mismatch(container: Container, report: &mut Report) {
    let probes = ["livenessProbe", "readinessProbe", "startupProbe"];
    let requests = probes.map(|probe| (probe, container.get(probe).get("httpGet")));
    for (probe, request) in requests.iter().filter(|(_, request)| request.exists()) {
        let (port, scheme) = (request.get("port"), request.get("scheme"));
        let mut ports = container.get("ports").items();
        let name =
            ports.find(|it| it.get("containerPort") == port).map_or(port, |it| it.get("name"));
        let is_named_so = name.text().is_some_and(|name| name.split('-').any(|it| it == "https"));
        let is_probed_so =
            requests.iter().any(|(_, it)| it.get("port") == port && it.get("scheme") == "HTTPS");
        if (scheme.is_empty() && (is_named_so || is_probed_so))
            || (scheme == "HTTP" && is_probed_so)
        {
            report
                .at(
                    port,
                    format!("the {probe} of {container} speaks HTTP to the HTTPS port `{port}`"),
                )
                .help("set `scheme: HTTPS`");
        }
    }
}
