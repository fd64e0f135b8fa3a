//! Says which kinds were not seen, and which rules that affects.

use std::collections::{BTreeMap, BTreeSet};

use plimsoll_abi::kinds;
use plimsoll_manifests::Problem;

use super::demand::{Demand, Reach, Readers};
use super::inventory::{Record, ServedKind, display_name};

/// Kinds that were not seen for one reason, and that the same rules read.
pub struct Gap {
    pub problem: Problem,
    /// A rule names them, so the check is incomplete unless the user accepts that.
    pub is_serious: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cause<'a> {
    is_serious: bool,
    failure: &'a str,
    namespaces: Vec<&'a str>,
    readers: Readers<'a>,
}

pub fn find(record: &Record, demand: &Demand, reach: &Reach) -> Vec<Gap> {
    let mut causes: BTreeMap<Cause, BTreeSet<String>> = BTreeMap::new();
    for served in record.kinds.iter().filter(|it| demand.wants(&it.group, &it.kind)) {
        for (failure, namespaces) in failures(served, reach) {
            let readers = demand.readers(&served.group, &served.kind);
            // An account that is confined to a namespace must be able to check it.
            let is_required = served.namespaced || *reach == Reach::Cluster;
            let is_serious = is_required && !readers.naming.is_empty();
            let names = causes.entry(Cause { is_serious, failure, namespaces, readers });
            names.or_default().insert(display_name(&served.group, &served.kind));
        }
    }
    let is_served = |selector: &str| {
        record.kinds.iter().any(|served| kinds::is_named(selector, &served.group, &served.kind))
    };
    for group in &record.unavailable_groups {
        let readers = demand.readers_of_group(group, is_served);
        if readers != Readers::default() {
            let is_serious = !readers.naming.is_empty();
            let cause = Cause { is_serious, failure: "unavailable", namespaces: vec![], readers };
            causes.entry(cause).or_default().insert(format!("the API group {group}"));
        }
    }
    let gap = |(cause, names): (Cause, BTreeSet<String>)| {
        let mut message = not_seen(&names, &cause.namespaces, cause.failure);
        let Readers { naming, others } = cause.readers;
        if !naming.is_empty() || !others.is_empty() {
            message += &format!("; this affects {}", join(naming.iter().chain(&others)));
        }
        Gap { problem: Problem::new(message), is_serious: cause.is_serious }
    };
    causes.into_iter().map(gap).collect()
}

/// What a new snapshot lacks, whichever rules it will meet.
pub fn in_snapshot(record: &Record) -> Vec<String> {
    let mut names: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for served in &record.kinds {
        for failure in served.lists.iter().filter_map(|list| list.failure.as_deref()) {
            names.entry(failure).or_default().insert(display_name(&served.group, &served.kind));
        }
    }
    for group in &record.unavailable_groups {
        names.entry("unavailable").or_default().insert(format!("the API group {group}"));
    }
    names.iter().map(|(failure, names)| not_seen(names, &[], failure)).collect()
}

/// Each reason for not seeing a kind, with the namespaces where it held.
fn failures<'a>(served: &'a ServedKind, reach: &'a Reach) -> BTreeMap<&'a str, Vec<&'a str>> {
    if !served.namespaced || *reach == Reach::Cluster {
        return served.failure_in(None).map(|failure| (failure, Vec::new())).into_iter().collect();
    }
    let mut failures: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for namespace in reach.namespaces() {
        if let Some(failure) = served.failure_in(Some(namespace)) {
            failures.entry(failure).or_default().push(namespace);
        }
    }
    failures
}

fn not_seen(names: &BTreeSet<String>, namespaces: &[&str], failure: &str) -> String {
    let place = match namespaces {
        [] => String::new(),
        [one] => format!(" in the namespace {one}"),
        several => format!(" in the namespaces {}", join(several)),
    };
    format!("could not list {}{place} ({failure})", join(names))
}

fn join(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    words.into_iter().map(|word| word.as_ref().to_owned()).collect::<Vec<_>>().join(", ")
}
