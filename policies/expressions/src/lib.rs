//! CEL, as the API server evaluates it: in ValidatingAdmissionPolicies and in CRDs.
//!
//! `language` is the `cel` crate with Kubernetes' functions, `values` shows it objects as the server
//! holds them, and `admission` applies a policy to a request.

mod admission;
mod admission_denied;
mod cel_policy;
mod crd_rule;
mod language;
mod values;

plimsoll_sdk::policy!(
    admission_denied::admission_denied,
    cel_policy::cel_policy,
    crd_rule::crd_rule
);
