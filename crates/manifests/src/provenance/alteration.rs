//! Finds the variable or the patch with which a deployer changed a rendered object.

use std::sync::Arc;

use plimsoll_abi::indexed::Json;

use super::Provenance;
use super::definition::Amendment;
use super::trace::Trace;
use crate::Object;

pub struct Alteration {
    pub inner: Arc<Provenance>,
    /// The object as `inner` wrote it, if that is known.
    pub before: Option<Object>,
    pub patches: Vec<Amendment>,
    /// The JSON pointer of each field that a variable filled, and where that variable is set.
    pub variables: Vec<(String, Trace)>,
}

impl Alteration {
    pub(super) fn trace(&self, object: Json, pointer: &str) -> Trace {
        let is_filled = |field: &str| {
            pointer.strip_prefix(field).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        if let Some((_, variable)) = self.variables.iter().find(|(field, _)| is_filled(field)) {
            return variable.clone();
        }
        let before = self.before.as_ref().map(Object::json);
        let is_changed = before.is_none_or(|before| before.at(pointer) != object.at(pointer));
        let mut patches = self.patches.iter().rev().filter(|_| is_changed);
        (patches.find_map(|patch| patch.trace_exactly(object, pointer)))
            .unwrap_or_else(|| self.inner.trace(before.unwrap_or(object), pointer))
    }
}
