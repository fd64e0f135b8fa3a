mod alternatives;

use alternatives::Alternatives;
use plimsoll_sdk::ChartPart;
use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use crate::hooks::{is_hook, take_turns};

/// Two manifests define the same object differently, or two releases or templates apply it.
///
/// Only the one that is applied last takes effect, and which one that is depends on the tool and on
/// file names. Edits to the other are lost without a word. Helm 3 refuses to install a chart that
/// renders an object twice, even if the two are equal.
///
/// ```yaml
/// kind: ConfigMap
/// metadata: {name: till, namespace: shop}
/// data: {currency: EUR}
/// ---
/// kind: ConfigMap
/// metadata: {name: till, namespace: shop}    # replaces the first
/// data: {theme: dark}
/// ```
///
/// Merge the two, or rename one:
///
/// ```yaml
/// metadata: {name: till-theme, namespace: shop}
/// ```
///
/// If they are for different clusters, make each a set of its own with `[[target]]`.
///
/// It also fires when two objects of Flux or Argo CD apply one object to one cluster. Each then undoes
/// the other's changes, and either may prune it. An equal Namespace or CRD is left alone.
///
/// Unless the input is `--complete`, plain files that are alternatives are left alone: those in
/// folders of examples, tests or releases, three or more that define one object, and files or folders
/// that mostly define the same objects.
///
/// It also leaves alone other equal copies, objects without a namespace in different folders, hooks for
/// different events, and variants for different OpenShift cluster profiles, feature sets or feature
/// gates. Rules never see a Secret's values, so Secrets that differ only in those count as equal.
#[rule(severity = "warning")]
fn duplicate_object(set: &Set, report: &mut Report) {
    let manifests = set.checked("*").filter(|it| !set.run().is_audit() && !it.name().is_empty());
    let mut first_copies = FxHashMap::default();
    first_copies.reserve(manifests.size_hint().1.unwrap_or_default());
    let mut all_copies: FxHashMap<Object, Vec<Object>> = FxHashMap::default();
    for object in manifests.clone() {
        let identity = (object.name(), object.kind(), object.group(), object.name_scope());
        let first = *first_copies.entry(identity).or_insert(object);
        if first != object {
            all_copies.entry(first).or_insert_with(|| vec![first]).push(object);
        }
    }
    if all_copies.is_empty() {
        return;
    }
    let mut groups: Vec<_> = all_copies.into_values().collect();
    groups.sort_unstable();
    let alternatives = Alternatives::new(manifests, &groups);
    for copies in &groups {
        for (index, &object) in copies.iter().enumerate().skip(1) {
            let are_apart =
                |other| !set.run().is_complete() && alternatives.include(copies[0], other, object);
            if let Some(other) = contender(object, copies[0], copies[index - 1]) {
                report_contention(object, other, report);
                continue;
            }
            check_copy(object, &copies[..index], &are_apart, report);
        }
    }
}

/// A copy that another object of Flux or Argo CD applies. Many may harmlessly apply the same
/// Namespace or CRD.
fn contender(object: Object, first: Object, latest: Object) -> Option<Object> {
    let is_settled =
        !is_placeholder(object.name()) && !object.namespace().is_some_and(is_placeholder);
    let applier = object.applied_by().filter(|_| is_settled)?;
    let is_shared = object.is("Namespace") || object.is("CustomResourceDefinition");
    [first, latest].into_iter().find(|other| {
        let is_harmless = is_hook(object) && is_hook(*other)
            || is_shared && difference(other.node(), object.node(), "").is_none()
            || [object, *other].iter().any(|it| it.chart_part() == Some(ChartPart::Crds));
        other.applied_by().is_some_and(|it| it != applier) && !is_harmless
    })
}

fn report_contention(object: Object, other: Object, report: &mut Report) {
    let [ours, theirs] = [object, other]
        .map(|it| it.applied_by().map(|it| format!("{} {}", it.kind, it.name)).unwrap_or_default());
    report
        .at(object, format!("{theirs} and {ours} both apply {object}, and take it from each other"))
        .related(other, format!("{theirs} applies this"))
        .key(ours)
        .help("let one of them apply it, or give each its own");
}

fn check_copy(
    object: Object,
    earlier: &[Object],
    are_apart: &dyn Fn(Object) -> bool,
    report: &mut Report,
) {
    if is_placeholder(object.name()) || object.namespace().is_some_and(is_placeholder) {
        return;
    }
    let meets = |other: &&Object| {
        other.is_applied_with(object)
            && other
                .applied_by()
                .zip(object.applied_by())
                .is_none_or(|(theirs, ours)| theirs == ours)
            && !take_turns(**other, object)
            && !is_file_of_chart(**other, object)
            && !is_file_of_chart(object, **other)
    };
    // The first and the latest stand for all, which keeps many copies linear.
    let rivals = earlier.first().filter(meets).into_iter().chain(earlier.iter().rfind(meets));
    let mut rivals = rivals.filter(|other| !are_apart(**other));
    let mut differences = rivals.clone().filter_map(|it| difference(it.node(), object.node(), ""));
    let Some((theirs, ours)) = differences.next() else {
        if let Some(other) = rivals.find(|other| helm_creates_both(**other, object)) {
            report
                .at(object, format!("the chart renders {object} twice, which fails `helm install`"))
                .related(*other, "the other definition")
                .help("render it once, or give each its own name");
        }
        return;
    };
    let pointer = if ours.exists() { ours.pointer() } else { theirs.pointer() };
    report
        .at(object, format!("{object} is defined twice, and the two differ at `{pointer}`"))
        .related(theirs.object(), "the other definition")
        .help("merge the two or rename one; if they are for different clusters, give each a `[[target]]`");
}

/// Whether `plain` lies in the chart that gave `rendered`, whose templates may read it with `.Files`.
fn is_file_of_chart(plain: Object, rendered: Object) -> bool {
    let chart = rendered.rendered_from().filter(|_| rendered.chart_part().is_some());
    plain.rendered_from().is_none()
        && plain.file().zip(chart).is_some_and(|(file, chart)| {
            chart == "." || file.strip_prefix(chart).is_some_and(|rest| rest.starts_with('/'))
        })
}

/// Helm skips what is twice in `crds/`, and deletes a hook before it creates the next of that name.
fn helm_creates_both(one: Object, other: Object) -> bool {
    let parts = [one.chart_part(), other.chart_part()];
    !parts.contains(&None)
        && parts.contains(&Some(ChartPart::Templates))
        && one.rendered_from() == other.rendered_from()
        && !is_hook(one)
        && !is_hook(other)
}

/// The first field at or below these two, which have the key `key`, that is not the same.
fn difference(left: Node, right: Node, key: &str) -> Option<(Node, Node)> {
    let is_same = match key {
        "annotations" | "labels" if left.is_empty() => right.is_empty(),
        // Both are in one namespace, though one may leave it to `--namespace`.
        "namespace" if left.pointer() == "/metadata/namespace" => true,
        "namespace" if right.pointer() == "/metadata/namespace" => true,
        _ => left == right,
    };
    match (left.value(), right.value()) {
        _ if is_same => None,
        (Value::Map, Value::Map) => (left.entries())
            .chain(right.entries().filter(|(key, _)| !left.get(key).exists()))
            .find_map(|(key, _)| difference(left.get(key), right.get(key), key)),
        (Value::List, Value::List) if left.items().count() == right.items().count() => {
            left.items().zip(right.items()).find_map(|(left, right)| difference(left, right, ""))
        }
        _ => Some((left, right)),
    }
}
