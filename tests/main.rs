//! The real binary, end to end.
//!
//! A test that needs more than Rust is ignored, and is in a module named for what it needs:
//! `needs_wasm_target`, `needs_renderers`, `needs_helm3`, `needs_flux`, `needs_apiserver`,
//! `needs_oldest_apiserver`, `needs_registry`, `needs_linters`, `needs_installers`, `needs_componentizers` or
//! `needs_shared`. `scripts/test` gets those things and runs them all.

mod authoring;
mod bundles;
mod cel;
mod cluster;
mod configuring;
mod generated;
mod gitops;
mod inputs;
mod installing;
mod manual;
mod reports;
mod robustness;
mod rules;
mod sandbox;
mod since;
mod support;
