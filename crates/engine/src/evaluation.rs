//! What the modules made of one set.

use std::collections::BTreeSet;

use plimsoll_manifests::Problem;
use plimsoll_release::Entry;
use serde::Deserialize;

use crate::severity::Severity;

#[derive(Default)]
pub struct Evaluation {
    /// Each names a rule that was on and an object that the module was handed. The order does not
    /// depend on threads, but does on the batch size.
    pub findings: Vec<RawFinding>,
    /// Some rule had an object of its kinds, whether or not its `match` then took it.
    pub has_read_an_object: bool,
    /// Modules that failed.
    pub errors: Vec<Problem>,
    /// References that could be neither found nor shown to be missing.
    pub unverified_references: usize,
    /// Those of them that the modules describe.
    pub unverified: Vec<RawUnverified>,
    /// The entries that a rule had no schema for.
    pub unvalidated: BTreeSet<usize>,
    pub unevaluated: Vec<RawUnevaluated>,
    /// If there is any, the rest of this evaluation does not count.
    pub lacks: Lacks,
    /// What the modules logged and the fuel that they used, each line with a module's name in front.
    pub logs: Vec<String>,
}

/// What rules looked for in the part of the cluster that was left out.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Lacks {
    pub namespaces: Vec<String>,
    /// Selectors.
    pub kinds: Vec<String>,
}

/// A finding as a module reports it, before it has a line or a verdict.
#[derive(Debug, Deserialize)]
pub struct RawFinding {
    pub rule: String,
    pub message: String,
    /// An index into `ObjectSet::entries`.
    pub object: usize,
    #[serde(default)]
    pub pointer: String,
    pub help: Option<String>,
    /// The module's own grade: see `EnabledRule::severity_of`.
    pub severity: Option<Severity>,
    /// Tells apart two findings at one place.
    pub key: Option<String>,
    /// The value at `pointer` must not be shown.
    #[serde(default)]
    pub sensitive: bool,
    #[serde(default)]
    pub related: Vec<RawRelated>,
    /// The finding falls if another set of the run holds this.
    pub absent: Option<Absent>,
}

impl RawFinding {
    /// Its own object, then the related ones.
    pub fn entries<'e>(&self, all: &'e [Entry<'e>]) -> impl Iterator<Item = &'e Entry<'e>> {
        let related = self.related.iter().map(|it| it.object);
        [self.object].into_iter().chain(related).map(|at| &all[at])
    }

    /// Whether it is about the release, and not a fault that the cluster has on its own.
    pub fn concerns(&self, all: &[Entry]) -> bool {
        self.entries(all).any(Entry::is_concerned)
    }
}

#[derive(Debug, Deserialize)]
pub struct Absent {
    /// Without its group.
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
}

/// Its message follows the name of its object.
pub type RawUnverified = RawRelated;

#[derive(Debug, Deserialize)]
pub struct RawRelated {
    pub message: String,
    pub object: usize,
    #[serde(default)]
    pub pointer: String,
}

/// An object that a rule could not decide on.
#[derive(Debug, Deserialize)]
pub struct RawUnevaluated {
    pub rule: String,
    pub object: usize,
    /// The reason.
    pub message: String,
    /// What was not evaluated, if that is only a part of the rule.
    pub subject: Option<String>,
    /// It leaves the check incomplete.
    #[serde(default)]
    pub fails: bool,
}
