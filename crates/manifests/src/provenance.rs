//! Where in the repository a rendered object was written.
//!
//! A renderer attaches the text of the templates, bases and patches to each object, so a field can
//! be traced later without the renderer or the file system.

mod definition;
mod template;
mod trace;

pub use definition::{Amendment, Definition, Passage};
use plimsoll_abi::indexed::Json;
pub use template::Template;
pub use trace::Trace;

pub enum Provenance {
    /// A chart's template.
    Template(Template),
    /// A Kustomization's resource or generator, with its patches.
    Definition(Definition),
    /// What brings in an object whose own text is not in the repository.
    Reference(Trace),
}

impl Provenance {
    pub fn file(&self) -> &str {
        match self {
            Self::Template(template) => template.file(),
            Self::Definition(definition) => definition.file(),
            Self::Reference(trace) => &trace.file,
        }
    }

    /// Where the field at `pointer` of the rendered `object` was written.
    pub fn trace(&self, object: Json, pointer: &str) -> Trace {
        match self {
            Self::Template(template) => template.trace(object, pointer),
            Self::Definition(definition) => definition.trace(object, pointer),
            Self::Reference(trace) => trace.clone(),
        }
    }
}
