//! The built-in rules, as the binary runs them.

mod incidents;
mod lifecycle;
mod pod_security;
mod refusals;
mod reported_inputs;
mod scaling;
mod security;
mod upgrades;
mod wrong_types;
