//! The index that label selectors are answered from.

use std::cell::{OnceCell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use super::index::{Group, Postings, hash};
use super::slips::Slips;
use crate::selector::label_value;
use crate::{Node, Object, Operator, Requirement, Selector, Workload, is_placeholder, pod_labels};

/// Stands in the index for a value that a controller or a placeholder decides.
const ANY_VALUE: &str = "*";
/// Turns a key into the one for objects whose namespace a placeholder decides.
const ANY_NAMESPACE: u32 = 0x9e37_79b9;
/// Every object is under this key.
const EVERYTHING: u32 = 0;
/// A search through more candidates than this is worth remembering.
const LONG_SEARCH: usize = 16;

#[derive(Default)]
pub(super) struct LabelIndex {
    postings: OnceCell<Postings>,
    slips: OnceCell<Slips>,
    searches: RefCell<FxHashMap<String, Option<Object>>>,
    /// By selector, the matches that have no namespace: every namespace asks for them.
    unplaced: RefCell<FxHashMap<String, &'static [Object]>>,
}

/// Which labels of a group's objects a selector is held against.
#[derive(Clone, Copy)]
pub(super) enum Labels {
    Own(&'static Group),
    OfPods(&'static Group),
}

impl Labels {
    pub fn of(self, object: Object) -> Node {
        self.workload(object).map_or_else(|| object.labels(), Workload::pod_labels)
    }

    pub fn select(
        self,
        namespace: Option<&str>,
        selector: Selector,
    ) -> impl Iterator<Item = Object> + Clone {
        let (keys, _) = self.rarest(namespace, &selector, false);
        let has_unplaced = keys.iter().any(|key| self.postings().unplaced(*key).next().is_some());
        let later = (has_unplaced && namespace.is_some()).then(|| (keys.clone(), selector.clone()));
        let unplaced = later.into_iter().flat_map(move |(keys, it)| self.unplaced(&keys, &it));
        // An object can be under several keys, or twice under one.
        let mut seen = FxHashSet::default();
        let placed = keys.into_iter().flat_map(move |key| self.postings().placed(key, namespace));
        let placed = placed.filter(move |object| self.matches(&selector, *object));
        placed.chain(unplaced.copied()).filter(move |object| seen.insert(*object))
    }

    fn unplaced(self, keys: &[u32], selector: &Selector) -> &'static [Object] {
        self.index().unplaced.borrow_mut().entry(selector.to_string()).or_insert_with(|| {
            let candidates = keys.iter().flat_map(|key| self.postings().unplaced(*key));
            candidates.filter(|object| self.matches(selector, *object)).collect::<Vec<_>>().leak()
        })
    }

    pub fn first(self, namespace: Option<&str>, selector: &Selector) -> Option<Object> {
        self.search(namespace, selector, false)
    }

    /// Whether an object may turn out to match, once `${…}` is filled in and its pods run.
    pub fn may_match_later(self, namespace: Option<&str>, selector: &Selector) -> bool {
        let mut known = selector.clone();
        if let Self::OfPods(_) = self {
            known.requirements.retain(|it| !pod_labels::is_set_later(it.key));
        }
        self.search(namespace, &known, true).is_some()
    }

    /// An object that the selector would match but for one slip in one key or value.
    pub fn slip_from(self, namespace: Option<&str>, selector: &Selector) -> Option<Object> {
        let slips = self.index().slips.get_or_init(|| {
            let pairs = self.group().objects.iter().flat_map(|object| pairs(self.of(*object)));
            Slips::new(pairs.map(|(key, value)| &*[key, value].join("=").leak()).collect())
        });
        let mut mended = selector.clone();
        for (at, requirement) in selector.requirements.iter().enumerate() {
            for value in requirement.values.iter().filter(|_| requirement.operator == Operator::In)
            {
                let written = [requirement.key, value].join("=");
                for (key, value) in slips.near(&written).filter_map(|pair| pair.split_once('=')) {
                    (mended.requirements[at].key, mended.requirements[at].values) =
                        (key, vec![value]);
                    if let Some(object) = self.first(namespace, &mended) {
                        return Some(object);
                    }
                }
            }
            mended.requirements[at] = requirement.clone();
        }
        None
    }

    /// The first match. A `hopeful` search takes each `${…}` of an object for what is wanted.
    fn search(self, namespace: Option<&str>, selector: &Selector, hopeful: bool) -> Option<Object> {
        let (keys, count) = self.rarest(namespace, selector, hopeful);
        let find = |place: &str, mut candidates: &mut dyn Iterator<Item = Object>| {
            let is_match = |object: &Object| {
                self.matches(selector, *object) || (hopeful && self.may_match(selector, *object))
            };
            let mut search = || Iterator::find(&mut candidates, is_match);
            if count <= LONG_SEARCH {
                return search();
            }
            let question = format!("{hopeful} {place} {selector}");
            *self.index().searches.borrow_mut().entry(question).or_insert_with(search)
        };
        let postings = self.postings();
        let mut placed = keys.iter().flat_map(|key| postings.placed(*key, namespace));
        find(namespace.unwrap_or_default(), &mut placed).or_else(|| {
            // These are the same for every namespace, and so are searched once.
            namespace?;
            let unplaced = keys.iter().flat_map(|key| postings.unplaced(*key));
            let unsettled = keys.iter().filter(|_| hopeful);
            let unsettled = unsettled.flat_map(|key| postings.placed(key ^ ANY_NAMESPACE, None));
            find("*", &mut unplaced.chain(unsettled))
        })
    }

    /// The keys that hold the candidates for the rarest requirement, and how many those are.
    fn rarest(
        self,
        namespace: Option<&str>,
        selector: &Selector,
        hopeful: bool,
    ) -> (Vec<u32>, usize) {
        let count = |key: &u32| {
            let unsettled =
                if hopeful { self.postings().count(key ^ ANY_NAMESPACE, None) } else { 0 };
            self.postings().count(*key, namespace) + unsettled
        };
        let choices = selector.requirements.iter().filter_map(|it| keys(it, hopeful));
        let counted = |keys: Vec<u32>| {
            let count = keys.iter().map(count).sum();
            (keys, count)
        };
        choices.map(counted).min_by_key(|it| it.1).unwrap_or_else(|| counted(vec![EVERYTHING]))
    }

    fn matches(self, selector: &Selector, object: Object) -> bool {
        match self.workload(object) {
            Some(pods) => selector.selects_pods_of(pods) && !self.is_outgoing(selector, object),
            None => selector.matches(object.labels()),
        }
    }

    fn may_match(self, selector: &Selector, object: Object) -> bool {
        let labels = self.of(object);
        let mut settled = selector.clone();
        settled.requirements.retain(|it| !labels.get(it.key).is_placeholder());
        self.matches(&settled, object)
    }

    /// Whether this is an old ReplicaSet, or matches by a template that a manifest replaces.
    fn is_outgoing(self, selector: &Selector, copy: Object) -> bool {
        if copy.is_checked() || !copy.is_owned() {
            return false;
        }
        let owner = |object: Object| {
            let owner = object.at("/metadata/ownerReferences/0");
            let (kind, name) = (owner.get("kind").text()?, owner.get("name").text()?);
            let mut named = self.group().by_name().get(hash(name), object.namespace());
            named.find(|it| (it.kind(), it.name()) == (kind, name))
        };
        let owners = std::iter::successors(owner(copy), |it| owner(*it)).take(2);
        let mut replaced = owners.filter_map(|it| it.previous()?.as_workload());
        (copy.kind() == "ReplicaSet" && copy.at("/spec/replicas").as_i64() == Some(0))
            || replaced.any(|previous| selector.selects_pods_of(previous))
    }

    /// Each object is under each of its labels' keys, and each key with its value.
    fn postings(self) -> &'static Postings {
        self.index().postings.get_or_init(|| {
            let mut postings = Vec::new();
            for &object in &self.group().objects {
                let is_unsettled = object.namespace().is_some_and(is_placeholder);
                let mut file_under = |key: u32| {
                    postings.push((key, object));
                    postings.extend(is_unsettled.then_some((key ^ ANY_NAMESPACE, object)));
                };
                file_under(EVERYTHING);
                let workload = self.workload(object).into_iter();
                let written = (workload.clone().flat_map(pod_labels::extra_labels))
                    .chain([self.of(object)])
                    .flat_map(pairs)
                    .map(|(key, value)| (key, Some(value).filter(|it| !is_placeholder(it))));
                for (key, value) in written.chain(workload.flat_map(pod_labels::added_labels)) {
                    file_under(hash(key));
                    file_under(hash((key, value.unwrap_or(ANY_VALUE))));
                }
            }
            Postings::new(&mut postings.into_iter())
        })
    }

    fn index(self) -> &'static LabelIndex {
        match self {
            Self::Own(group) => &group.own_labels,
            Self::OfPods(group) => &group.pod_labels,
        }
    }

    pub fn is_of_pods(self) -> bool {
        matches!(self, Self::OfPods(_))
    }

    pub fn group(self) -> &'static Group {
        let (Self::Own(group) | Self::OfPods(group)) = self;
        group
    }

    fn workload(self, object: Object) -> Option<Workload> {
        self.is_of_pods().then(|| object.as_workload()).flatten()
    }
}

fn pairs(labels: Node) -> impl Iterator<Item = (&'static str, &'static str)> {
    labels.entries().filter_map(|(key, value)| Some((key, label_value(value)?)))
}

/// The keys of the index that between them hold every object that can satisfy a requirement.
fn keys(requirement: &Requirement, hopeful: bool) -> Option<Vec<u32>> {
    let Requirement { key, operator, values, .. } = requirement;
    match operator {
        Operator::In => {
            let is_added = pod_labels::is_added(key);
            let mut keys = Vec::new();
            for value in values {
                keys.push(hash((*key, if is_placeholder(value) { ANY_VALUE } else { value })));
                // The index has the workload's name, which the value may go on from after a dash.
                if is_added {
                    keys.extend(value.match_indices('-').map(|(at, _)| hash((*key, &value[..at]))));
                }
            }
            keys.extend((is_added || hopeful).then(|| hash((*key, ANY_VALUE))));
            Some(keys)
        }
        Operator::Exists => Some(vec![hash(*key)]),
        Operator::NotIn | Operator::DoesNotExist => None,
    }
}
