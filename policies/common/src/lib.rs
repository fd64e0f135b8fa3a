//! What several built-in modules know about Kubernetes, written once against the public SDK.

pub mod cvo;
pub mod nearest;
pub mod pod_needs;
pub mod rbac;
pub mod secret_writers;
