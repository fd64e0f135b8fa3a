//! A number that no pod declares, while a port that one does declare is left unserved.

use plimsoll_sdk::prelude::*;
use relations::certainty::is_evidence;
use relations::command_line::texts;
use relations::ports::{declarations, servers};
use rustc_hash::FxHashSet;

use crate::lookups::services::{SERVICE, may_be_headless};

/// In the names of ports that are reached without a Service.
const SIDE_WORDS: [&str; 8] =
    ["admin", "debug", "health", "live", "metric", "pprof", "probe", "prom"];

pub fn check(set: &Set, report: &mut Report) {
    let (mut served, mut undeclared) = (FxHashSet::default(), Vec::new());
    for service in set.nearby(SERVICE) {
        let pods = servers(set, service);
        for port in service.at("/spec/ports").items() {
            let target = port.get("targetPort").or(port.get("port"));
            let mut is_declared = false;
            for declared in pods.iter().flat_map(|it| declarations(*it)) {
                let number = declared.get("containerPort");
                if number == target || declared.get("name") == target || number.is_placeholder() {
                    is_declared = true;
                    served.insert((declared.object(), number.as_i64()));
                }
            }
            if !is_declared && service.is_checked() && !may_be_headless(service) && !is_side(port) {
                undeclared.extend(target.as_i64().map(|number| (target, number.to_string(), pods)));
            }
        }
    }

    for (target, number, pods) in undeclared {
        let service = target.object();
        let mut said = pods.iter().flat_map(|it| it.containers()).flat_map(texts);
        if said.any(|(_, text)| text.contains(&number)) {
            continue;
        }
        let pods =
            pods.iter().filter(|it| is_evidence(***it, service.namespace()) && !it.is_custom());
        let is_idle = |it: &Node| {
            !is_side(*it) && !served.contains(&(it.object(), it.get("containerPort").as_i64()))
        };
        let Some(idle) = pods.flat_map(|it| declarations(*it)).find(is_idle) else { continue };
        let (workload, own) = (idle.object(), idle.get("containerPort"));
        report
            .at(target, format!("{service} sends to port {number}, and {workload} declares {own}, to which nothing sends"))
            .help(format!("set `targetPort: {}`, or declare port {number} on its container", idle.get("name").or(own)))
            .related(idle, "the container's port")
            .at_most(Severity::Warning);
    }
}

fn is_side(port: Node) -> bool {
    port.get("name").text().is_some_and(|name| SIDE_WORDS.iter().any(|word| name.contains(word)))
}
