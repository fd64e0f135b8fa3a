//! Reads Kubernetes manifests as kubectl does, and lays them over a cluster.
//!
//! The host and the SDK's native tests share this crate, so a rule sees the same input in both.
//! It is internal: they pin its exact version, and its API may change in any release.

#![forbid(unsafe_code)]

mod problem;

pub use problem::Problem;
