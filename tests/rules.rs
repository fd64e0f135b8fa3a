//! The built-in rules, as the binary runs them.

mod images;
mod incidents;
mod lifecycle;
mod needs_renderers;
mod pod_security;
mod references;
mod refusals;
mod reported_inputs;
mod scaling;
mod schemas;
mod security;
mod shipped;
mod upgrades;
mod wrong_types;
