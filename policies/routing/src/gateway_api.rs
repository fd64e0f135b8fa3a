//! The kinds of the Gateway API.

use plimsoll_sdk::prelude::*;

pub const GROUP: &str = "gateway.networking.k8s.io";
pub const GATEWAY: &str = "Gateway.gateway.networking.k8s.io";

pub const ROUTES: &[&str] = &[
    "GRPCRoute.gateway.networking.k8s.io",
    "HTTPRoute.gateway.networking.k8s.io",
    "TCPRoute.gateway.networking.k8s.io",
    "TLSRoute.gateway.networking.k8s.io",
    "UDPRoute.gateway.networking.k8s.io",
];

/// The routes that are to be judged.
pub fn routes(set: &Set) -> impl Iterator<Item = Object> {
    ROUTES.iter().flat_map(|kind| set.checked(kind))
}
