//! Lays each set of a release over as much of the cluster as its rules need, and runs them on it.

use plimsoll_manifests::Object;
use plimsoll_release::{
    ClusterIndex, Definitions, ObjectSet, Origin, Release, Set, SetParts, Vicinity,
};

use crate::description::Scope;
use crate::evaluation::{Evaluation, Lacks};
use crate::matching::Matcher;
use crate::rule::EnabledRule;
use crate::sandbox::Sandbox;
use crate::selection::Selection;

/// How often a set is tried on a part of the cluster, before it gets the whole.
const MOST_TRIES: usize = 3;

pub struct Evaluator<'a> {
    sandbox: &'a Sandbox,
    release: &'a Release<'a>,
    selection: &'a Selection<'a>,
    rules: Vec<EnabledRule<'a>>,
    definitions: Definitions<&'a Object>,
    cluster: Option<ClusterIndex<'a>>,
}

impl<'a> Evaluator<'a> {
    pub fn new(sandbox: &'a Sandbox, release: &'a Release, selection: &'a Selection) -> Self {
        let (definitions, cluster) = (Definitions::of(release), ClusterIndex::of(release));
        Self { sandbox, release, selection, rules: selection.with_parts(), definitions, cluster }
    }

    pub fn evaluate(&'a self, set: &'a Set) -> (ObjectSet<'a>, Evaluation) {
        self.in_vicinity(set).unwrap_or_else(|| {
            let objects = ObjectSet::new(SetParts::of(self.release, set, &self.definitions));
            let evaluation = self.run_rules(set, &objects);
            (objects, evaluation)
        })
    }

    pub fn matcher(&self, set: &'a Set, objects: &'a ObjectSet<'a>) -> Matcher<'a> {
        let matcher = Matcher::new(set.name.as_deref(), objects);
        match objects.is_enforced() {
            true => matcher.for_enforced_rules(&self.selection.trusted_sets),
            false => matcher,
        }
    }

    fn in_vicinity(&'a self, set: &'a Set) -> Option<(ObjectSet<'a>, Evaluation)> {
        let mut vicinity = Vicinity::of(set, self.cluster.as_ref()?)?;
        vicinity.widen([], self.rules.iter().flat_map(needed_whole).cloned());
        for _ in 0..MOST_TRIES {
            let objects = vicinity.lay(self.release, set, &self.definitions)?;
            let mut evaluation = self.run_rules(set, &objects);
            // A rule may have failed for what was left out, and could not say so.
            if !evaluation.errors.is_empty() {
                return None;
            }
            let Lacks { mut namespaces, kinds } = std::mem::take(&mut evaluation.lacks);
            // A waiver may go by the labels of the Namespace that a finding is in.
            let reported = evaluation.findings.iter().filter(|it| it.concerns(&objects.entries));
            let places = reported.filter_map(|it| objects.entries[it.object].namespace);
            namespaces.extend(places.filter(|it| !vicinity.has(it)).map(String::from));
            if namespaces.is_empty() && kinds.is_empty() {
                return Some((objects, evaluation));
            }
            vicinity.widen(namespaces, kinds);
        }
        None
    }

    fn run_rules(&self, set: &Set, objects: &ObjectSet) -> Evaluation {
        let matcher = self.matcher(set, objects);
        let mut evaluation =
            self.sandbox.evaluate(&self.selection.modules, &self.rules, objects, &matcher);
        if self.cluster.is_some() {
            let seen = objects.entries.iter().filter(|it| it.origin == Origin::Cluster).count();
            let name = set.name.as_deref().unwrap_or("the plain files");
            evaluation.logs.push(format!("laid {name} over {seen} of the cluster's objects"));
        }
        evaluation
    }
}

/// The selectors of what a rule reads, and could not ask for if it were left out.
fn needed_whole<'r>(enabled: &'r EnabledRule) -> impl Iterator<Item = &'r String> {
    let rule = enabled.rule;
    let (kinds, context): (&[_], &[_]) = match rule.scope {
        Scope::Set if enabled.module.takes_vicinity => (&[], &[]),
        Scope::Set => (&rule.kinds, &rule.context),
        Scope::Object => (&[], &rule.context),
    };
    [kinds, context, &rule.needs].into_iter().flatten()
}
