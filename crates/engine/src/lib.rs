//! Takes a release and rules, and gives a verdict.
//!
//! `selection` decides which rules apply, `sandbox` runs their modules, and `judge` makes one
//! `verdict` of what they find. The engine knows no flags, working folder, terminal, signals or
//! network, and one [`Engine`] can be called from many threads at once.
//!
//! This crate is internal: `plimsoll` pins its exact version, and its API may change in any release.

#![deny(unsafe_code)]

pub mod config;
mod description;
mod engine;
mod evaluation;
mod evaluator;
pub mod json_schema;
mod judge;
mod matching;
mod other_sets;
mod policies;
mod rule;
mod sandbox;
mod selection;
mod severity;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
pub mod verdict;

pub use description::{Description, RuleDescription, Scope};
pub use engine::Engine;
pub use policies::{KnownRule, Policies, RuleDefault};
pub use rule::{EnabledRule, unknown_rule};
pub use sandbox::{Binary, Module, PageAligned, Precompiled, precompile};
pub use selection::{ConfiguredRule, Layer, RuleFilter, Selection};
pub use severity::{FailOn, Severity};
