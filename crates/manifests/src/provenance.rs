//! Where in the repository a rendered object was written.
//!
//! A renderer attaches the text of the templates, bases and patches to each object, so a field can
//! be traced later without the renderer or the file system.

mod alteration;
mod definition;
mod template;
mod trace;
mod values;

use std::sync::Arc;

pub use alteration::Alteration;
pub use definition::{Amendment, Definition, Passage};
use plimsoll_abi::indexed::Json;
pub use template::Template;
pub use trace::Trace;
pub use values::{Layer, Values, Written};

use crate::Object;

pub enum Provenance {
    /// A chart's template.
    Template(Template),
    /// A Kustomization's resource or generator, with its patches.
    Definition(Definition),
    /// What brings in an object whose own text is not in the repository.
    Reference(Trace),
    /// The template at this JSON pointer of another object, as an ApplicationSet has one.
    Embedded(Object, String),
    /// A template, with the values that it was given.
    Filled(Arc<Self>, Arc<Values>),
    /// What a deployer has since patched, or filled variables into.
    Altered(Alteration),
}

impl Provenance {
    pub fn file(&self) -> &str {
        match self {
            Self::Template(template) => template.file(),
            Self::Definition(definition) => definition.file(),
            Self::Reference(trace) => &trace.file,
            Self::Embedded(object, _) => object.file.as_deref().unwrap_or_default(),
            Self::Filled(inner, _) | Self::Altered(Alteration { inner, .. }) => inner.file(),
        }
    }

    /// Where the field at `pointer` of the rendered `object` was written.
    pub fn trace(&self, object: Json, pointer: &str) -> Trace {
        match self {
            Self::Template(template) => template.trace(object, pointer),
            Self::Definition(definition) => definition.trace(object, pointer),
            Self::Reference(trace) => trace.clone(),
            Self::Embedded(holder, template) => holder.trace(&format!("{template}{pointer}")),
            Self::Filled(template, values) => {
                let written = template.trace(object, pointer);
                let is_literal = template.spells_out(object.at(pointer), pointer, &written);
                (!is_literal)
                    .then(|| values.source_of(object, pointer))
                    .flatten()
                    .unwrap_or(written)
            }
            Self::Altered(alteration) => alteration.trace(object, pointer),
        }
    }

    /// The resource or generator of a Kustomization that the object began as.
    pub fn definition(&self) -> Option<&Definition> {
        match self {
            Self::Definition(definition) => Some(definition),
            Self::Altered(alteration) => alteration.inner.definition(),
            _ => None,
        }
    }

    fn values(&self) -> Option<&Values> {
        match self {
            Self::Filled(_, values) => Some(values),
            _ => None,
        }
    }

    /// Whether a template has the value of a field as it is. `written` is where it has that field.
    fn spells_out(&self, value: Json, pointer: &str, written: &Trace) -> bool {
        match self {
            Self::Template(template) => (written.line.and_then(|line| template.line(line)))
                .zip(values::text(value))
                .is_some_and(|(line, value)| !line.contains("{{") && line.contains(&value)),
            Self::Embedded(holder, template) => holder.json().at(template).at(pointer) == value,
            _ => false,
        }
    }
}
