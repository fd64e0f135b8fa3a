//! What a render could not have or could not do. All that has one cause is reported together.

use std::collections::{BTreeMap, HashSet};

use plimsoll_manifests::Problem;
use plimsoll_manifests::provenance::Trace;

const MOST_NAMED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    /// `--remote skip` left a remote source out.
    Skipped,
    /// A source, a plugin or a service is out of reach. `--remote skip` makes this a notice.
    OutOfReach { cause: String, remedy: String },
    /// The controller would fail too.
    Fault { cause: String, remedy: String },
}

impl Obstacle {
    pub fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::OutOfReach { cause: cause.into(), remedy: remedy.into() }
    }

    pub fn fault(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::Fault { cause: cause.into(), remedy: remedy.into() }
    }

    /// For what plimsoll cannot evaluate, whatever the user does.
    pub fn unsupported(cause: impl Into<String>) -> Self {
        Self::new(cause, "pipe your own render of it into `plimsoll check -`")
    }
}

#[derive(Clone)]
pub struct Unevaluated {
    pub at: Trace,
    /// As in "HelmRelease shop/till".
    pub subject: String,
    pub obstacle: Obstacle,
    /// The user has agreed to do without it.
    pub is_left_out: bool,
}

impl Unevaluated {
    /// `skips_remote` is `--remote skip`.
    pub fn new(at: Trace, subject: String, obstacle: Obstacle, skips_remote: bool) -> Self {
        let is_left_out = skips_remote && !matches!(obstacle, Obstacle::Fault { .. });
        Self { at, subject, obstacle, is_left_out }
    }
}

/// What is to be said of all that was not evaluated.
#[derive(Default)]
pub struct Summary {
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
    /// What several sets leave out counts once.
    pub left_out: usize,
}

/// One problem for each obstacle, at the first place that met it.
pub fn summarize<'a>(all: impl IntoIterator<Item = &'a Unevaluated>) -> Summary {
    let mut groups: BTreeMap<_, BTreeMap<&str, &Trace>> = BTreeMap::new();
    let mut left_out = HashSet::new();
    for Unevaluated { at, subject, obstacle, is_left_out } in all {
        groups.entry((obstacle, *is_left_out)).or_default().entry(subject).or_insert(at);
        left_out.extend(is_left_out.then_some((subject, &at.file, at.line)));
    }
    let mut summary = Summary { left_out: left_out.len(), ..Summary::default() };
    for ((obstacle, is_left_out), subjects) in groups {
        let mut names = Vec::from_iter(subjects.keys().copied().take(MOST_NAMED)).join(", ");
        if subjects.len() > MOST_NAMED {
            names += &format!(" and {} more", subjects.len() - MOST_NAMED);
        }
        let first = subjects.values().next().expect("a group has a member");
        match obstacle {
            Obstacle::Skipped => {}
            Obstacle::OutOfReach { cause, .. } if is_left_out => {
                summary.notices.push(first.problem(format!("{names}: not evaluated: {cause}")));
            }
            Obstacle::OutOfReach { cause, remedy } => summary.errors.push(first.problem(format!(
                "{names}: not evaluated: {cause}\nhelp: {remedy}, or leave it out with `--remote skip`"
            ))),
            Obstacle::Fault { cause, remedy } => {
                summary.errors.push(first.problem(format!("{names}: {cause}\nhelp: {remedy}")));
            }
        }
    }
    summary
}
