//! What the server's own code demands of each type, beyond its fields, types and enums.
//!
//! The names that `invalid-name` checks and the amounts that `invalid-quantity` checks are left out.

mod admission;
mod autoscaling;
mod batch;
mod cluster;
mod configuration;
mod containers;
mod devices;
mod endpoints;
mod extensions;
mod flow_control;
mod ingresses;
mod metadata;
mod network_policies;
mod pods;
mod quotas;
mod rbac;
mod resources;
mod schedules;
mod scheduling;
mod security;
mod services;
mod storage;
mod volumes;
mod workloads;

use relations::text::words;
use rustc_hash::FxHashMap;

use super::checks::Check;
pub use metadata::{LABELS, OWN_METADATA};

/// Types, with spaces between their names, and their checks.
type Area = &'static [(&'static str, &'static [Check])];

const AREAS: [Area; 23] = [
    admission::AREA,
    autoscaling::AREA,
    batch::AREA,
    cluster::AREA,
    configuration::AREA,
    containers::AREA,
    devices::AREA,
    endpoints::AREA,
    extensions::AREA,
    flow_control::AREA,
    ingresses::AREA,
    metadata::AREA,
    network_policies::AREA,
    pods::AREA,
    quotas::AREA,
    rbac::AREA,
    resources::AREA,
    scheduling::AREA,
    security::AREA,
    services::AREA,
    storage::AREA,
    volumes::AREA,
    workloads::AREA,
];

pub fn checks_by_type() -> FxHashMap<&'static str, &'static [Check]> {
    let rows = AREAS.into_iter().flatten();
    rows.flat_map(|&(names, checks)| words(names).map(move |name| (name, checks))).collect()
}

/// What every area's file imports.
mod prelude {
    pub use plimsoll_sdk::prelude::*;

    pub(super) use super::Area;
    pub use crate::built_in::checks::Check::{self, *};
    pub use crate::built_in::forms::{Form::*, *};
    pub use crate::built_in::validation::is_set;
    pub use crate::faults::Faults;
    pub use relations::text::{is_unsettled, settled, words};
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::built_in::table::{Shape, Table};
    use crate::version::Version;
    use relations::text::{parts, words};

    /// A misspelt name in a table would make its check pass everything, or fail everything.
    #[test]
    fn every_check_names_fields_that_exist() {
        let (table, mut seen) = (Table::new(Version(None)), HashSet::new());
        for (names, checks) in AREAS.into_iter().flatten() {
            for name in words(names) {
                assert!(seen.insert(name), "{name} has two rows");
                assert_exist(&table, &Shape::Named(name, Default::default()), checks, name);
            }
        }
    }

    fn assert_exist(table: &Table, shape: &Shape, checks: &[Check], owner: &str) {
        for check in checks {
            for path in words(check.paths()) {
                let step = |shape, name| member(table, shape, name);
                let inner = parts(path, b'.').try_fold(shape, step);
                let inner = inner.unwrap_or_else(|| panic!("{owner} has no {path}"));
                if let Check::In(_, checks) = check {
                    assert_exist(table, inner, checks, owner);
                }
            }
            if let Check::When(.., checks)
            | Check::Since(_, checks)
            | Check::Before(_, checks)
            | Check::DroppedIn(_, checks) = check
            {
                assert_exist(table, shape, checks, owner);
            }
        }
    }

    fn member<'a>(table: &Table, shape: &'a Shape, name: &str) -> Option<&'a Shape> {
        match shape {
            Shape::List(item) => member(table, item, name),
            Shape::Map(value) => Some(value),
            Shape::Named(type_name, _) => {
                table.get(type_name).fields.iter().find(|it| it.name == name).map(|it| &it.shape)
            }
            _ => None,
        }
    }
}
