//! The names of an object's parts: containers, volumes, ports, variables and data keys.

use plimsoll_sdk::prelude::*;

use super::{check_field, check_text};
use crate::fields::astray::is_astray;
use crate::fields::names::repeats;
use crate::fields::probes::{PROBES, handler_port};
use crate::fields::refusal::{refuse, report_invalid};
use relations::name_syntax::{LABEL, Syntax};

pub fn check(object: Object, report: &mut Report) {
    if let Some(workload) = object.as_workload() {
        return check_pod(workload, report);
    }
    let spec = object.get("spec");
    match (object.group(), object.kind()) {
        ("", "Service") => check_service_ports(spec.get("ports"), report),
        ("", "ConfigMap" | "Secret") => check_data_keys(object, report),
        ("", "Endpoints") => {
            for subset in object.get("subsets").items() {
                check_names(&mut subset.get("ports").items(), LABEL, "port", report);
            }
        }
        ("discovery.k8s.io", "EndpointSlice") => {
            check_names(&mut object.get("ports").items(), LABEL, "port", report);
        }
        ("networking.k8s.io", "Ingress") => {
            let paths = spec.get("rules").items().flat_map(|rule| rule.at("/http/paths").items());
            for backend in paths.map(|it| it.get("backend")).chain([spec.get("defaultBackend")]) {
                check_port_reference(backend.get("service").get("port").get("name"), report);
            }
        }
        ("networking.k8s.io", "NetworkPolicy") => {
            let rules = spec.get("ingress").items().chain(spec.get("egress").items());
            for port in rules.flat_map(|rule| rule.get("ports").items()) {
                check_port_reference(port.get("port"), report);
            }
        }
        _ => {}
    }
}

fn check_pod(workload: Workload, report: &mut Report) {
    let volumes = workload.pod_spec().get("volumes").items();
    let containers = workload.containers().map(Node::from);
    check_unique_names(&mut volumes.clone(), LABEL, "volume", report);
    check_unique_names(&mut containers.clone(), LABEL, "container", report);
    // Knative and other operators name the containers themselves.
    if !workload.is_custom() {
        require_names(&mut volumes.clone(), "volume", report);
        require_names(&mut containers.clone(), "container", report);
    }
    for container in containers {
        check_unique_names(&mut container.get("ports").items(), Syntax::PortName, "port", report);
        check_names(&mut container.get("env").items(), Syntax::Variable, "variable", report);
        let hooks = container.get("lifecycle").entries().map(|(_, hook)| hook.get("httpGet"));
        let probes = PROBES.into_iter().map(|probe| handler_port(container.get(probe)));
        for port in probes.chain(hooks.map(|request| request.get("port"))) {
            check_port_reference(port, report);
        }
    }
}

fn check_service_ports(ports: Node, report: &mut Report) {
    check_unique_names(&mut ports.items(), LABEL, "port", report);
    if ports.items().nth(1).is_some() {
        require_names(&mut ports.items(), "port", report);
    }
    ports.items().for_each(|port| check_port_reference(port.get("targetPort"), report));
}

fn check_data_keys(object: Object, report: &mut Report) {
    for mapping in ["data", "binaryData", "stringData"] {
        for (key, field) in object.get(mapping).entries() {
            check_text(report, field, key, Syntax::DataKey, format_args!("the key"));
        }
    }
}

/// A field that holds a port's number or its name.
fn check_port_reference(field: Node, report: &mut Report) {
    if let Some(name) = field.text() {
        check_text(report, field, name, Syntax::PortName, format_args!("the port name"));
    }
}

type Items<'a> = &'a mut dyn Iterator<Item = Node>;

fn check_names(items: Items, syntax: Syntax, noun: &str, report: &mut Report) {
    for item in items {
        check_field(report, item.get("name"), syntax, format_args!("the {noun} name"));
    }
}

fn check_unique_names(items: Items, syntax: Syntax, noun: &str, report: &mut Report) {
    let what = format_args!("the {noun} name");
    let mut valid = items.filter(|item| check_field(report, item.get("name"), syntax, what));
    for (item, earlier) in repeats(&mut valid) {
        let name = item.get("name");
        report_invalid(report, name, format!("{what} `{name}` is used twice in {}", name.object()))
            .related(earlier.get("name"), "its earlier use")
            .help("rename one of them, or remove it");
    }
}

fn require_names(items: Items, noun: &str, report: &mut Report) {
    for item in items.filter(|item| item.get("name").is_empty() && !is_astray(*item, &["name"])) {
        let message = format!("a {noun} of {} has no name", item.object());
        refuse(report, item, message, "give it a `name`");
    }
}
