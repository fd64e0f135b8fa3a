//! Evaluate: loads, caches, limits and schedules modules. The only user of wasmtime.

mod description;
mod evaluation;

pub use description::{Description, InputForm, RuleDescription, Scope};
pub use evaluation::{Evaluation, RawFinding, RawRelated};
