//! A container's probes.

use plimsoll_sdk::prelude::*;

pub const PROBES: [&str; 3] = ["livenessProbe", "readinessProbe", "startupProbe"];

/// The port of a probe or a lifecycle hook, where it may be a name.
pub fn handler_port(handler: Node) -> Node {
    handler.get("httpGet").or(handler.get("tcpSocket")).get("port")
}
