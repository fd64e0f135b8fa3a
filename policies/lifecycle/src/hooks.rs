//! Objects that Helm or Argo CD applies at some event, apart from the rest of a release.

use plimsoll_sdk::prelude::*;

const HOOK_ANNOTATIONS: [&str; 2] = ["helm.sh/hook", "argocd.argoproj.io/hook"];

pub fn is_hook(object: Object) -> bool {
    HOOK_ANNOTATIONS.iter().any(|key| object.annotation(key).is_some())
}

/// Whether both are hooks, and no event runs both.
pub fn take_turns(one: Object, other: Object) -> bool {
    HOOK_ANNOTATIONS.iter().any(|key| {
        one.annotation(key).zip(other.annotation(key)).is_some_and(|(ours, theirs)| {
            !ours.split(',').any(|event| theirs.split(',').any(|it| it.trim() == event.trim()))
        })
    })
}
