//! Write Kubernetes policies for plimsoll.
//!
//! A policy is a crate of rules. A rule is a function, and its comment is its manual:
//!
//! ```
//! use plimsoll_sdk::prelude::*;
//!
//! /// A workload does not say which team owns it.
//! ///
//! /// When it fails at night, nobody knows whom to call.
//! #[rule(severity = "error")]
//! fn no_team_label(workload: Workload, report: &mut Report) {
//!     if workload.label("team").is_none() {
//!         report.at(workload.get("metadata"), "add a `team` label");
//!     }
//! }
//!
//! policy!(no_team_label);
//!
//! let findings = no_team_label.check("{apiVersion: v1, kind: Pod, metadata: {name: till}}");
//! assert_eq!(findings[0].pointer, "/metadata");
//! ```
//!
//! The first parameter says what the rule looks at: each [`Object`], [`Workload`], [`Container`]
//! or [`Typed`] object, or the whole [`Set`]. All of them are read in place through [`Node`],
//! which also knows where it is, so a rule never handles a line number. None has a lifetime: the
//! input lives as long as the call.

#![deny(missing_docs, unsafe_code)]

mod container;
mod context;
mod deserialize;
mod duration;
#[doc(hidden)]
mod guest;
mod image;
mod input;
#[doc(hidden)]
mod module;
mod node;
mod object;
mod place;
mod pod_labels;
mod quantity;
mod report;
mod rule;
mod run;
mod selector;
mod set;
mod settings;
#[cfg(feature = "testing")]
pub mod testing;
mod unevaluated;
mod variants;
mod workload;

pub use container::{Container, ContainerRole};
pub use context::Context;
pub use deserialize::{TypeError, Typed};
pub use duration::Duration;
pub use image::Image;
pub use node::{Node, Value};
pub use object::{Applier, ChartPart, Object, Origin, Removal, SecretFault};
#[doc(inline)]
pub use plimsoll_abi::placeholder::{is_placeholder, literal_parts};
#[doc(inline)]
pub use plimsoll_abi::pointer;
pub use plimsoll_sdk_macros::{rule, settings};
pub use quantity::Quantity;
pub use report::{Finding, Report, Severity};
pub use rule::Rule;
pub use run::Run;
pub use selector::{Operator, Requirement, Selector};
pub use set::{Absence, Reference, Set};
pub use settings::{InvalidSetting, Parsed};
pub use unevaluated::Unevaluated;
pub use workload::Workload;

/// All that most rules need.
pub mod prelude {
    pub use crate::{
        Absence, Container, ContainerRole, InvalidSetting, Node, Object, Origin, Parsed, Quantity,
        Reference, Report, Selector, Set, Severity, Typed, Value, Workload, debug, is_placeholder,
        literal_parts, matches_glob, policy, rule, settings,
    };
}

/// Whether `text` matches `pattern`, in which `*` is any run of characters and `?` is any one.
pub fn matches_glob(pattern: &str, text: &str) -> bool {
    plimsoll_abi::glob::matches(pattern, text)
}

/// Prints a debugging line, with the arguments of [`format!`]. `plimsoll check --verbose`,
/// `plimsoll test --verbose` and `cargo test` show it.
#[macro_export]
macro_rules! debug {
    ($($argument:tt)*) => {
        $crate::__private::log(&::std::format!($($argument)*))
    };
}

/// What the macros expand to. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use schemars;
    pub use serde;

    pub use crate::guest::*;
    pub use crate::module::Module;
    pub use crate::rule::{Call, ReportParameter, Subject};
    pub use crate::settings::schema_of;
}
