//! Examines each object once, for all five rules.

use std::cell::{Cell, OnceCell, RefCell};

use plimsoll_sdk::prelude::*;
use plimsoll_sdk::{Context, pointer};
use relations::destination::is_for_a_server;
use rustc_hash::FxHashMap;

use crate::built_in::table::{Table, Type};
use crate::built_in::{self, Rigour};
use crate::custom::schema::Patterns;
use crate::faults::{Class, Fault, Faults};
use crate::hints::{self, Outline};
use crate::kinds::{self, Lookup};
use crate::version::Version;
use crate::{custom, definition, elsewhere, leniency};
use relations::definitions::{self, Definitions};

struct Examiner {
    table: Table,
    definitions: Definitions,
    patterns: Patterns,
    /// By API version and kind.
    lookups: RefCell<FxHashMap<(&'static str, &'static str), &'static Lookup>>,
    /// Each rule meets all objects in their order, so those up to this one have been examined.
    last: Cell<Option<Object>>,
    /// Of the objects that did not pass. `None` for one that has no schema.
    results: RefCell<FxHashMap<Object, Option<Vec<Fault>>>>,
}

pub fn report_faults(object: Object, class: Class, report: &mut Report) {
    let examiner = object.context().shared(|context| Examiner::new(context, object));
    let mut results = examiner.results.borrow_mut();
    if examiner.last.get() < Some(object) {
        examiner.last.set(Some(object));
        let result = examiner.examine(object);
        if !result.as_ref().is_some_and(Vec::is_empty) {
            results.insert(object, result);
        }
    }
    let Some(result) = results.get(&object) else { return };
    let Some(faults) = result else { return report.unvalidated(object) };
    for fault in faults.iter().filter(|fault| fault.class == class) {
        let finding = report.at(fault.at, &fault.message).help(&fault.help);
        if let (Class::MissingField, Some(key)) = (class, fault.absent.first()) {
            finding.field(&pointer::of(&[key]));
        }
        if !fault.is_certain {
            finding.at_most(Severity::Warning);
        }
    }
}

impl Examiner {
    fn new(context: Context, object: Object) -> Self {
        let (patterns, lookups, last, results) = Default::default();
        let table = Table::new(Version::of(object.run()));
        Self { table, definitions: Definitions::new(context), patterns, lookups, last, results }
    }

    fn examine(&self, object: Object) -> Option<Vec<Fault>> {
        // What a cluster holds was accepted, perhaps under older rules.
        if object.origin() != Origin::Manifest {
            return Some(Vec::new());
        }
        let look_up =
            || &*Box::leak(Box::new(kinds::look_up(object, self.table.version, &self.definitions)));
        let kind = (object.api_version(), object.kind());
        let lookup = *self.lookups.borrow_mut().entry(kind).or_insert_with(look_up);
        let mut faults = match lookup {
            Lookup::BuiltIn(type_name, known) => self.built_in(object, type_name, known),
            // Of several variants of a definition, any may be the one that is installed.
            Lookup::Custom(versions) => {
                versions.iter().map(|it| self.custom(object, *it)).min_by_key(Vec::len)?
            }
            Lookup::Unknown { key, help, is_certain } => {
                let message =
                    format!("`{}` has no kind `{}`, so {object} cannot be applied", kind.0, kind.1);
                let mut faults = Faults::default();
                faults.add(Class::UnknownKind, object.get(key), message, help).is_certain =
                    *is_certain;
                faults.found
            }
            Lookup::NoSchema if is_for_a_server(object) => return None,
            Lookup::NoSchema | Lookup::Removed => Vec::new(),
        };
        if !faults.is_empty() {
            leniency::apply(object, &mut faults);
            faults.retain(|fault| !elsewhere::is_reported(fault));
        }
        Some(faults)
    }

    fn built_in(
        &self,
        object: Object,
        type_name: &'static str,
        known: &OnceCell<&'static Type>,
    ) -> Vec<Fault> {
        let (table, mut faults) = (&self.table, Faults::default());
        let owner = table.resolve(type_name, known);
        built_in::Walk { table, faults: &mut faults }.mapping(
            object.node(),
            owner,
            Rigour::Validated,
        );
        if type_name == "apiextensions.CustomResourceDefinition" {
            definition::check_schemas(
                object,
                &mut custom::Walk { table, patterns: &self.patterns, faults: &mut faults },
            );
        }
        self.finish(object, faults, Outline::Kind(owner))
    }

    fn custom(&self, object: Object, version: Node) -> Vec<Fault> {
        let mut faults = Faults::default();
        custom::Walk { table: &self.table, patterns: &self.patterns, faults: &mut faults }
            .resource(object, version);
        // A default that fails an alternative is a fault of the definition.
        faults.found.retain(|fault| fault.at.object() == object);
        // Flux is known to deploy others, and not this one. Its patches often add what is lacking.
        if object.group().ends_with(".toolkit.fluxcd.io")
            && object.applied_by().is_none()
            && object.run().follows_flux()
        {
            let lacking = faults.found.iter_mut().filter(|it| it.class == Class::MissingField);
            lacking.for_each(|fault| fault.is_certain = false);
        }
        self.finish(object, faults, Outline::CustomKind(definitions::schema_of(version)))
    }

    fn finish(&self, object: Object, mut faults: Faults, root: Outline) -> Vec<Fault> {
        built_in::Walk { table: &self.table, faults: &mut faults }.check_own_metadata(object);
        if faults.count() > 0 {
            hints::explain_strays(&mut faults, root, &self.table);
            faults.keep_first_at_each_field();
        }
        faults.found
    }
}
