//! Where in the repository a rendered object was written.

use std::collections::HashMap;
use std::sync::Arc;

use plimsoll_manifests::{Object, Problem};

use super::{helm, kustomize};

/// A place in a file that exists in the repository.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub file: String,
    pub line: Option<u32>,
    pub column: Option<u32>,
}

#[derive(Clone)]
pub enum Origin {
    Template(Arc<helm::Template>),
    Definition(Arc<kustomize::Definition>),
    /// What brings in an object whose own text is not in the repository.
    Reference(Trace),
}

impl Origin {
    pub fn file(&self) -> &str {
        match self {
            Self::Template(template) => template.file(),
            Self::Definition(definition) => definition.file(),
            Self::Reference(trace) => &trace.file,
        }
    }
}

/// Origins by place in the rendered text, which every copy of an object shares.
#[derive(Clone, Default)]
pub struct Origins(HashMap<(usize, usize), Origin>);

impl Origins {
    /// Also makes the origin the object's file.
    pub fn record(&mut self, object: &mut Object, origin: Origin) {
        object.file = Some(origin.file().into());
        self.0.extend(key(object).map(|key| (key, origin)));
    }

    pub fn absorb(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Gives `other` the origin of one object.
    pub fn share(&self, object: &Object, other: &mut Self) {
        other
            .0
            .extend(self.of(object).cloned().zip(key(object)).map(|(origin, key)| (key, origin)));
    }

    fn of(&self, object: &Object) -> Option<&Origin> {
        if self.0.is_empty() { None } else { self.0.get(&key(object)?) }
    }

    /// For what a Kustomization rendered: the line of `kind` in the resource that it came from.
    pub fn resource_line(&self, object: &Object) -> Option<u32> {
        let Origin::Definition(definition) = self.of(object)? else { return None };
        definition.base.below("/kind").trace().line
    }

    pub fn trace(&self, object: &Object, pointer: &str) -> Option<Trace> {
        Some(match self.of(object)? {
            Origin::Template(template) => template.trace(object.json(), pointer),
            Origin::Definition(definition) => definition.trace(object.json(), pointer),
            Origin::Reference(trace) => trace.clone(),
        })
    }
}

fn key(object: &Object) -> Option<(usize, usize)> {
    Some((Arc::as_ptr(object.source()?).addr(), object.locate("")?.span.start))
}

/// A line of rendered text is no line of the file that it is reported in.
pub fn unpin_from_rendered_line(problem: &mut Problem) {
    if let Some(line) = problem.line.take() {
        problem.message = format!("at line {line} of the rendered text: {}", problem.message);
    }
}
