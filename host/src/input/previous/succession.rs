//! Hands each object of the previous release to the set that succeeds it.

use std::collections::{HashMap, HashSet};

use plimsoll_abi::kinds::current_group;
use plimsoll_manifests::Object;
use plimsoll_release::Set;

use crate::input::deploy::{identity, is_deployer};

/// The namespaces in which a group, kind and name occur. `None` may be any.
struct Identities(HashMap<(String, String, String), Vec<Option<String>>>);

impl Identities {
    fn of(objects: &[Object], namespace: Option<&str>) -> Self {
        let mut all: HashMap<_, Vec<_>> = HashMap::new();
        for object in objects {
            let namespace = object.namespace().or(namespace).map(String::from);
            all.entry(key(object)).or_default().push(namespace);
        }
        Self(all)
    }

    fn has(&self, object: &Object, namespace: Option<&str>) -> bool {
        let wanted = object.namespace().or(namespace);
        let fits =
            |own: &Option<String>| own.is_none() || wanted.is_none() || own.as_deref() == wanted;
        self.0.get(&key(object)).is_some_and(|namespaces| namespaces.iter().any(fits))
    }
}

fn key(object: &Object) -> (String, String, String) {
    let group = current_group(object.group(), object.kind());
    (group.into(), object.kind().into(), object.name().unwrap_or_default().into())
}

/// Gives each set its `previous`. Each of `previous` has the index of the set that it became.
///
/// An object that moved to other sets goes to those. One that no set has any more stays with its old
/// set as a leftover, unless that set has gaps, where the object may still be.
pub fn assign(sets: &mut [Set], previous: Vec<(usize, Vec<Object>)>) {
    let namespaces: Vec<_> = sets.iter().map(|set| set.namespace.clone()).collect();
    let of = |at: usize, objects: &[Object]| Identities::of(objects, namespaces[at].as_deref());
    let present: Vec<_> = sets.iter().enumerate().map(|(at, set)| of(at, &set.manifests)).collect();
    let past: HashMap<_, _> = previous.iter().map(|(at, old)| (*at, of(*at, old))).collect();

    sets.iter_mut().for_each(|set| set.previous = Some(Vec::new()));
    for (own, objects) in previous {
        let namespace = namespaces[own].as_deref();
        let release = sets[own].manifests.first().and_then(|object| object.release.clone());
        // What a deployer gives now is not known if it was left out.
        let unfollowed =
            sets[own].manifests.iter().filter(|it| is_deployer(it) && !it.is_followed());
        let unfollowed: HashSet<_> = unfollowed.map(identity).collect();
        let is_unknown =
            |object: &Object| object.applied_by().is_some_and(|it| unfollowed.contains(it));
        for mut object in objects {
            if object.release.is_none()
                && object.applied_by().is_none()
                && object.was_printed_by_helm()
            {
                object.release.clone_from(&release);
            }
            let has = |identities: &Identities| identities.has(&object, namespace);
            let gained = |at: &usize| has(&present[*at]) && !past.get(at).is_some_and(has);
            let mut successors = match has(&present[own]) {
                true => vec![own],
                false => (0..sets.len()).filter(gained).collect(),
            };
            if successors.is_empty() && !sets[own].has_gaps && !is_unknown(&object) {
                successors.push(own);
            }
            for successor in successors {
                sets[successor].previous.get_or_insert_default().push(object.clone());
            }
        }
    }
}
