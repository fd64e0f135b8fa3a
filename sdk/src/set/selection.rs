//! Look-ups by label selector.

use plimsoll_abi::kinds;

use super::Set;
use super::absence::Absence;
use super::evidence::PODS;
use super::index::{Group, Postings, hash};
use super::slips::Slips;
use crate::selector::label_value;
use crate::{Node, Object, Operator, Requirement, Selector, Workload, is_placeholder, pod_labels};

impl Set {
    /// The objects of a kind that may be in the namespace and whose own labels match.
    #[track_caller]
    pub fn select(&self, kind: &str, namespace: Option<&str>, selector: &Selector) -> Vec<Object> {
        Labels::Own(self.group(kind)).select(namespace, selector).collect()
    }

    /// The workloads that may be in the namespace and [have a pod](Selector::selects_pods_of) that
    /// matches.
    #[track_caller]
    pub fn select_pods(&self, namespace: Option<&str>, selector: &Selector) -> Vec<Workload> {
        let pods = Labels::OfPods(self.group(kinds::WORKLOADS));
        pods.select(namespace, selector).filter_map(Object::as_workload).collect()
    }

    /// Whether the selector in `field` is to be reported for selecting no object of `Kind[.group]`.
    ///
    /// It is if the set is [complete](Self::is_complete) there, or if it misses an object by one
    /// typing slip. Otherwise the summary counts it as unverified.
    #[track_caller]
    pub fn selects_nothing(
        &self,
        kind: &str,
        namespace: Option<&str>,
        selector: &Selector,
        field: Node,
    ) -> Option<Absence> {
        self.judge(Labels::Own(self.group(kind)), kind, namespace, selector, field)
    }

    /// As [`Self::selects_nothing`], for pods. Manifests alone are no evidence about pods where an
    /// operator may create some.
    #[track_caller]
    pub fn selects_no_pods(
        &self,
        namespace: Option<&str>,
        selector: &Selector,
        field: Node,
    ) -> Option<Absence> {
        self.judge(Labels::OfPods(self.group(kinds::WORKLOADS)), PODS, namespace, selector, field)
    }

    fn judge(
        &self,
        labels: Labels,
        kind: &str,
        namespace: Option<&str>,
        selector: &Selector,
        field: Node,
    ) -> Option<Absence> {
        if labels.select(namespace, selector).next().is_some() {
            return None;
        }
        let is_open = selector.has_placeholder()
            || namespace.is_some_and(is_placeholder)
            || labels.may_be_filled_in(namespace, selector);
        let absence = (!is_open).then(|| {
            let is_certain = self.is_complete(kind, namespace);
            let elsewhere = || labels.select(None, selector).next().filter(|_| is_certain);
            let near = labels.slip_from(namespace, selector).or_else(elsewhere);
            Absence { field, is_certain, near: near.map(|object| labels.of(object)) }
        });
        let absence = absence.filter(|it| it.is_certain || it.near.is_some());
        if absence.is_none() {
            self.count_unverified();
        }
        absence
    }
}

/// Which labels of a group's objects a selector is held against.
#[derive(Clone, Copy)]
enum Labels {
    Own(&'static Group),
    OfPods(&'static Group),
}

/// Stands in the index for a value that a controller or a placeholder decides.
const ANY_VALUE: &str = "*";
/// Stands in the index, as a key, for a namespace that a placeholder decides.
const ANY_NAMESPACE: &str = "${";

impl Labels {
    fn group(self) -> &'static Group {
        let (Self::Own(group) | Self::OfPods(group)) = self;
        group
    }

    fn workload(self, object: Object) -> Option<Workload> {
        matches!(self, Self::OfPods(_)).then(|| object.as_workload()).flatten()
    }

    fn of(self, object: Object) -> Node {
        self.workload(object).map_or_else(|| object.labels(), Workload::pod_labels)
    }

    fn pairs(self, object: Object) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.of(object).entries().filter_map(|(key, value)| Some((key, label_value(value)?)))
    }

    /// Each object is under each of its label's keys, and each key with its value.
    fn index(self) -> &'static Postings {
        let index = match self {
            Self::Own(group) => &group.by_label,
            Self::OfPods(group) => &group.by_pod_label,
        };
        index.get_or_init(|| {
            let mut postings = Vec::new();
            for &object in &self.group().objects {
                let added = self.workload(object).into_iter().flat_map(pod_labels::added_labels);
                let written = (self.pairs(object))
                    .map(|(key, value)| (key, Some(value).filter(|it| !is_placeholder(it))));
                for (key, value) in written.chain(added) {
                    postings.push((hash(key), object));
                    postings.push((hash((key, value.unwrap_or(ANY_VALUE))), object));
                }
                if object.namespace().is_some_and(is_placeholder) {
                    postings.push((hash(ANY_NAMESPACE), object));
                }
            }
            Postings::new(&mut postings.into_iter())
        })
    }

    /// The keys of the index that between them hold every object that can satisfy a requirement.
    fn keys(requirement: &Requirement) -> Option<Vec<u32>> {
        let Requirement { key, operator, values, .. } = requirement;
        let mut values = values.clone();
        if pod_labels::is_added(key) {
            // The index has the workload's name, which the value may go on from after a dash.
            let names = |value: &&'static str| {
                let value = *value;
                value.match_indices('-').map(move |(at, _)| &value[..at])
            };
            values.extend(requirement.values.iter().flat_map(names).chain([ANY_VALUE]));
        }
        match operator {
            Operator::In => Some(values.into_iter().map(|value| hash((*key, value))).collect()),
            Operator::Exists => Some(vec![hash(*key)]),
            Operator::NotIn | Operator::DoesNotExist => None,
        }
    }

    /// Tests only the objects that meet the rarest requirement.
    fn select<'a>(
        self,
        namespace: Option<&'a str>,
        selector: &'a Selector,
    ) -> impl Iterator<Item = Object> {
        let index = self.index();
        let rarest = (selector.requirements.iter().filter_map(Self::keys))
            .min_by_key(|keys| keys.iter().map(|key| index.count(*key, namespace)).sum::<usize>());
        let (index, keys) =
            rarest.map_or_else(|| (self.group().by_namespace(), vec![0]), |keys| (index, keys));
        let mut seen = rustc_hash::FxHashSet::default();
        let candidates = keys.into_iter().flat_map(move |key| index.get(key, namespace));
        candidates.filter(move |object| self.matches(selector, *object) && seen.insert(*object))
    }

    fn matches(self, selector: &Selector, object: Object) -> bool {
        match self.workload(object) {
            Some(workload) => selector.selects_pods_of(workload),
            None => selector.matches(object.labels()),
        }
    }

    /// Whether an object with `${…}` in a label or in its namespace may turn out to match.
    fn may_be_filled_in(self, namespace: Option<&str>, selector: &Selector) -> bool {
        let index = self.index();
        let may_match = |object: Object| {
            let is_settled = |it: &&Requirement| {
                !self.of(object).get(it.key).as_str().is_some_and(is_placeholder)
            };
            let requirements = selector.requirements.iter().filter(is_settled).cloned().collect();
            self.matches(&Selector { requirements }, object)
        };
        (selector.requirements.iter())
            .flat_map(|it| index.get(hash((it.key, ANY_VALUE)), namespace))
            .chain(index.get(hash(ANY_NAMESPACE), None))
            .any(may_match)
    }

    /// An object that the selector would match but for one slip in one key or value.
    fn slip_from(self, namespace: Option<&str>, selector: &Selector) -> Option<Object> {
        let slips = match self {
            Self::Own(group) => &group.label_slips,
            Self::OfPods(group) => &group.pod_label_slips,
        };
        let slips = slips.get_or_init(|| {
            let pairs = self.group().objects.iter().flat_map(|object| self.pairs(*object));
            Slips::new(pairs.map(|(key, value)| [key, value].join("=")).collect())
        });
        let mut requirements = selector.requirements.iter().enumerate();
        requirements.find_map(|(at, Requirement { key, operator, values, .. })| {
            values.iter().filter(|_| *operator == Operator::In).find_map(|value| {
                slips.near(&[*key, value].join("=")).find_map(|pair| {
                    let (key, value) = pair.split_once('=')?;
                    let mut mended = selector.clone();
                    mended.requirements[at].key = key;
                    mended.requirements[at].values = vec![value];
                    self.select(namespace, &mended).next()
                })
            })
        })
    }
}
