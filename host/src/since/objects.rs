//! Which objects the change adds, changes and removes, set by set.

use std::collections::{BTreeMap, HashMap};

use plimsoll_abi::kinds::current_group;
use plimsoll_engine::verdict::{Difference, ObjectChange, ObjectName};
use plimsoll_manifests::Object;
use plimsoll_release::Set;

use super::pair::Pair;

pub struct ChangedObject<'a> {
    /// The set that has it now, or else had it.
    pub set: &'a Set,
    pub difference: Difference,
    /// Its latest version.
    pub object: &'a Object,
}

/// Plain files can hold several copies of one object.
type Copies<'a> = Vec<(&'a Set, &'a Object)>;

/// By set, kind, namespace and name. What cannot be read any more does not count as removed.
pub fn compare(pair: &Pair) -> Vec<ChangedObject<'_>> {
    let mut versions = BTreeMap::<_, [Copies; 2]>::new();
    for (side, loaded) in [&pair.base, &pair.work].into_iter().enumerate() {
        for set in &loaded.sets {
            for object in &set.manifests {
                let key = (set.name.as_deref(), identity(object));
                versions.entry(key).or_default()[side].push((set, object));
            }
        }
    }

    let mut changes = Vec::new();
    for [mut old, mut new] in versions.into_values() {
        new.retain(|(_, now)| {
            let same = old.iter().position(|(_, then)| is_same(then, now));
            same.map(|at| old.remove(at)).is_none()
        });
        old.retain(|(set, then)| !pair.may_hide(set, then));
        let kept = old.len().min(new.len());
        let differences = [
            (Difference::Changed, &new[..kept]),
            (Difference::Added, &new[kept..]),
            (Difference::Removed, &old[kept..]),
        ];
        for (difference, copies) in differences {
            changes.extend(copies.iter().map(|&(set, object)| ChangedObject {
                set,
                difference,
                object,
            }));
        }
    }
    changes
}

/// The objects of `old` that those of `new` may be upgrades of.
///
/// Where a change adds one more copy of an object, as a new example or release does, that copy is an
/// alternative to those that stay, and replaces none of them.
pub fn predecessors(old: &Set, new: &Set) -> Vec<Object> {
    let mut copies = HashMap::<_, (usize, Vec<&Object>)>::new();
    old.manifests.iter().for_each(|it| copies.entry(identity(it)).or_default().0 += 1);
    new.manifests.iter().for_each(|it| copies.entry(identity(it)).or_default().1.push(it));
    let is_alternative = |then: &Object| {
        let (before, now) = &copies[&identity(then)];
        now.len() > *before && now.iter().any(|now| now.json() == then.json())
    };
    old.manifests.iter().filter(|it| !is_alternative(it)).cloned().collect()
}

fn identity(object: &Object) -> (&str, &str, Option<&str>, Option<&str>) {
    (object.kind(), current_group(object.group(), object.kind()), object.namespace(), object.name())
}

fn is_same(then: &Object, now: &Object) -> bool {
    let has_same_text = |pointer| written(then, pointer) == written(now, pointer);
    // A Secret's values are gone from the object, and only its text can show a new one.
    then.json() == now.json()
        && (now.kind() != "Secret" || ["/data", "/stringData"].into_iter().all(has_same_text))
}

fn written(object: &Object, pointer: &str) -> Option<String> {
    let place = object.locate(pointer).filter(|_| !object.json().at(pointer).is_null())?;
    Some(object.source()?.text().get(place.value)?.split_whitespace().collect())
}

impl ChangedObject<'_> {
    pub fn for_report(&self) -> ObjectChange {
        let Self { set, difference, object } = *self;
        ObjectChange {
            set: set.name.clone(),
            difference,
            object: ObjectName {
                api_version: object.api_version().into(),
                kind: object.kind().into(),
                namespace: object.namespace().map(String::from),
                name: object.name().map(String::from),
            },
        }
    }
}
