//! Which of the Pod Security Standards applies.

use std::fmt;

use plimsoll_sdk::Run;
use plimsoll_sdk::prelude::*;

pub const ENFORCE: &str = "pod-security.kubernetes.io/enforce";
const ENFORCE_VERSION: &str = "pod-security.kubernetes.io/enforce-version";

/// What `latest` means when nothing says: the release whose verdicts the tests compare with.
const ASSUMED_MINOR: u32 = 34;

#[settings]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Privileged,
    Baseline,
    Restricted,
}

/// A level, as Kubernetes 1.`minor` defines it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Standard {
    pub level: Level,
    pub minor: u32,
}

impl Standard {
    pub fn latest(level: Level, run: Run) -> Self {
        Self { level, minor: server_minor(run).unwrap_or(ASSUMED_MINOR) }
    }

    /// Like the server, this takes a level that it does not know as `restricted`, and a version
    /// that it does not know as `latest`.
    pub fn enforced_by(namespace: Object) -> Option<Self> {
        let level = match namespace.label(ENFORCE).filter(|level| !is_placeholder(level))? {
            "privileged" => Level::Privileged,
            "baseline" => Level::Baseline,
            _ => Level::Restricted,
        };
        let run = namespace.run();
        let pinned = namespace.label(ENFORCE_VERSION).and_then(|it| it.strip_prefix("v1."));
        Some(match pinned.and_then(|minor| minor.parse::<u32>().ok()) {
            Some(minor) => Self { level, minor: minor.min(server_minor(run).unwrap_or(minor)) },
            None => Self::latest(level, run),
        })
    }

    /// Whether this is `restricted`, at 1.`minor` or later.
    pub fn restricts_since(self, minor: u32) -> bool {
        self.level == Level::Restricted && self.minor >= minor
    }
}

fn server_minor(run: Run) -> Option<u32> {
    run.kube_version().map(|(major, minor)| if major == 1 { minor } else { u32::MAX })
}

impl fmt::Display for Standard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self.level {
            Level::Privileged => "no level",
            Level::Baseline => "the baseline level",
            Level::Restricted => "the restricted level",
        })
    }
}
