//! Rules about the Gateway API and Istio.

mod gateway_api;
mod missing_reference_grant;
mod missing_subset;
mod route_not_attached;

plimsoll_sdk::policy!(
    missing_reference_grant::missing_reference_grant,
    missing_subset::missing_subset,
    route_not_attached::route_not_attached,
);
