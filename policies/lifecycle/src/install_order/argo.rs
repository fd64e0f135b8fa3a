//! The order of Argo CD: phases, and waves within each.

use std::fmt;

use plimsoll_sdk::prelude::*;

use super::helm;

const HOOK: &str = "argocd.argoproj.io/hook";
const WAVE: &str = "argocd.argoproj.io/sync-wave";

/// Each phase of a sync, and the Helm events that it stands for.
const PHASES: [(&str, &[&str]); 3] = [
    ("PreSync", &["pre-install", "pre-upgrade"]),
    ("Sync", &["crd-install"]),
    ("PostSync", &["post-install", "post-upgrade"]),
];
const SYNC: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    phase: usize,
    wave: i64,
}

pub fn is_marked(object: Object) -> bool {
    let annotations = object.annotations();
    annotations.get(WAVE).exists() || annotations.get(HOOK).exists()
}

/// Whether it has any of Argo CD's annotations.
pub fn is_meant_for_it(object: Object) -> bool {
    object.annotations().entries().any(|(key, _)| key.starts_with("argocd.argoproj.io/"))
}

impl Position {
    /// In the first phase that it runs in.
    pub fn of(object: Object) -> Option<Self> {
        let lists = |hooks: &str, hook: &str| hooks.split(',').any(|it| it.trim() == hook);
        let phase = match (object.annotation(HOOK), object.annotation(helm::HOOK)) {
            (Some(hooks), _) => PHASES.iter().position(|(phase, _)| lists(hooks, phase))?,
            (None, Some(hooks)) => {
                PHASES.iter().position(|(_, events)| events.iter().any(|it| lists(hooks, it)))?
            }
            (None, None) => SYNC,
        };
        Some(Self { phase, wave: helm::integer(object, &[WAVE, helm::WEIGHT])? })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}, wave {}", PHASES[self.phase].0, self.wave)
    }
}
