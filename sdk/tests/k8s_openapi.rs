//! k8s-openapi's types have hand-written deserializers, which ask more than derived ones do.

use k8s_openapi::api::apps::v1::Deployment;
use plimsoll_sdk::prelude::*;

/// Says what it read.
#[rule(severity = "note", kinds = ["Deployment"])]
fn echo(deployment: Typed<Deployment>, report: &mut Report) {
    let pod = deployment.spec.template.spec.as_ref().unwrap();
    let container = &pod.containers[0];
    let cpu = &container.resources.as_ref().unwrap().limits.as_ref().unwrap()["cpu"];
    let port = &container.readiness_probe.as_ref().unwrap().tcp_socket.as_ref().unwrap().port;
    report.at(deployment.object(), format!("{} {port:?}", cpu.0));
}

fn deployment(cpu: &str, port: &str) -> String {
    format!(
        "{{apiVersion: apps/v1, kind: Deployment, metadata: {{name: till, creationTimestamp: null}},
          spec: {{selector: {{}}, template: {{spec: {{containers: [{{name: till, env: null,
            resources: {{limits: {{cpu: {cpu}}}}}, readinessProbe: {{tcpSocket: {{port: {port}}}}}}}]}}}}}}}}"
    )
}

#[test]
fn quantities_and_ports_are_read_in_each_spelling() {
    for (cpu, port, expected) in [
        ("250m", "http", r#"250m String("http")"#),
        ("2", "80", "2 Int(80)"),
        ("0.5", "80", "0.5 Int(80)"),
    ] {
        assert_eq!(echo.check(&deployment(cpu, port))[0].message, expected);
    }
}

#[test]
fn a_wrong_type_is_a_finding_at_its_field() {
    let findings = echo.check(&deployment("1", "[80]"));
    assert_eq!(findings.len(), 1);
    assert_eq!(
        findings[0].pointer,
        "/spec/template/spec/containers/0/readinessProbe/tcpSocket/port"
    );
}
