//! Puts what was followed into the sets, in place of the bare objects that it was made from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use plimsoll_manifests::{Applier, Object, Problem};
use rustc_hash::{FxHashMap, FxHashSet};

use super::deployer::{identity, is_deployer, spec, text};
use super::following::{Cluster, Followed, Step};
use super::job::Outcome;
use super::seeds::{Anchors, Checkouts};
use crate::input::contents::Contents;
use crate::input::plan::{Plan, Planning};

/// For each deployed file, the plans that have the roots that it is deployed from.
struct Deployed(FxHashMap<PathBuf, FxHashSet<usize>>);

/// A deployer's cluster, identity and file.
type Key = (usize, Applier, Option<Arc<str>>);

pub fn assemble(
    mut followed: Followed,
    planning: &mut Planning,
    contents: &mut Vec<Contents>,
    checkouts: &Checkouts,
) {
    drop_superseded(&mut followed, planning);
    let Followed { seeds, clusters, steps, used } = followed;
    let plans_of =
        |users: FxHashSet<usize>| users.into_iter().map(|seed| seeds[seed].plan).collect();
    let deployed =
        Deployed(used.into_iter().map(|(file, users)| (file, plans_of(users))).collect());
    let for_plugins: Vec<_> =
        steps.iter().flat_map(|step| step.outcome.for_plugins.clone()).collect();

    let mut anchors = Anchors::default();
    for Cluster { plan, name, .. } in &clusters[contents.len()..] {
        let root = &planning.plans[*plan];
        let folder = root
            .rendered()
            .next()
            .filter(|_| !root.is_target)
            .map(|it| checkouts.of(&it.real).key_of(&it.real));
        let key = root.cluster.clone().or(folder).or(root.name.clone()).unwrap_or_default();
        let own = name.clone().unwrap_or_default();
        let name = root.name.as_ref().map_or(own.clone(), |root| format!("{root}:{own}"));
        let options = root.options.clone();
        planning.plans.push(Plan {
            name: Some(name),
            cluster: Some(format!("{key}:{own}")),
            is_target: root.is_target,
            options,
            ..Plan::default()
        });
    }
    for (at, (plan, contents)) in planning.plans.iter_mut().zip(contents.iter_mut()).enumerate() {
        deployed.take_out(at, plan, contents, &for_plugins, &mut anchors);
    }
    let is_about_deployed = |it: &Problem, anchors: &mut Anchors| {
        it.file.as_ref().is_some_and(|it| deployed.0.contains_key(anchors.of_name(it)))
    };
    planning.notices.retain(|notice| !is_about_deployed(notice, &mut anchors));
    contents.resize_with(planning.plans.len(), Contents::default);

    let mut facts = FxHashMap::default();
    let mut taken: FxHashMap<_, Vec<Object>> = FxHashMap::default();
    let mut context = Vec::new();
    for Step { deployer, home, destination, outcome, .. } in steps {
        let Outcome {
            contents: mut gave,
            borrowed,
            absent_paths,
            created_namespace,
            is_partial,
            ..
        } = outcome;
        let is_followed = !is_partial && !gave.has_gaps();
        facts.entry(key(home, &deployer)).or_insert((is_followed, absent_paths));
        // Two that apply the same deployer do not make it deploy twice.
        let namesakes = taken.entry((home, identity(&deployer))).or_default();
        if namesakes.iter().any(|it| spec(it) == spec(&deployer)) {
            continue;
        }
        namesakes.push(deployer.clone());

        let unowned = borrowed.into_iter().filter(|it| !deployed.0.contains_key(anchors.of(it)));
        context.extend(unowned.map(|object| (home, object)));
        if destination != home {
            context.push((destination, deployer));
        }
        planning.plans[home].has_deployers = true;
        let plan = &mut planning.plans[destination];
        plan.has_deployers = true;
        plan.options.external.extend(created_namespace.map(|name| format!("Namespace/{name}")));
        gave.is_partial |= !is_followed;
        contents[destination].append(gave);
    }

    for (at, contents) in contents.iter_mut().enumerate() {
        for object in contents.objects.iter_mut().filter(|it| is_deployer(it)) {
            if let Some((is_followed, absent_paths)) = facts.get(&key(at, object)) {
                let delivery = object.delivery_mut();
                (delivery.is_followed, delivery.absent_paths) =
                    (*is_followed, absent_paths.clone());
            }
        }
    }
    add_context(context, &clusters, contents);
}

fn key(cluster: usize, deployer: &Object) -> Key {
    (cluster, identity(deployer), deployer.file.clone())
}

/// Forgets what came of each seed that turned out to be deployed from another.
fn drop_superseded(followed: &mut Followed, planning: &Planning) {
    let Followed { seeds, steps, used, .. } = followed;
    let mut dropped = FxHashSet::default();
    for (at, seed) in seeds.iter().enumerate() {
        let supersedes = |user: &usize| {
            *user != at
                && !dropped.contains(user)
                && (!planning.plans[seed.plan].is_target || seeds[*user].plan == seed.plan)
        };
        if used.get(&seed.anchor).is_some_and(|users| users.iter().any(supersedes)) {
            dropped.insert(at);
        }
    }
    steps.retain(|step| !dropped.contains(&step.seed));
    used.values_mut().for_each(|users| users.retain(|user| !dropped.contains(user)));
    used.retain(|_, users| !users.is_empty());
}

impl Deployed {
    /// Takes what is deployed out of a bare set.
    fn take_out(
        &self,
        at: usize,
        plan: &mut Plan,
        contents: &mut Contents,
        for_plugins: &[PathBuf],
        anchors: &mut Anchors,
    ) {
        let is_target = plan.is_target;
        let is_gone = |anchor: &Path| {
            self.0.get(anchor).is_some_and(|roots| !is_target || roots.contains(&at))
        };
        let was_rendered = plan.rendered().next().is_some();
        let is_plugins = was_rendered && plan.rendered().all(|it| for_plugins.contains(&it.real));
        plan.charts.retain(|chart| !is_gone(anchors.of_name(&chart.folder.name)));
        plan.kustomizations.retain(|folder| !is_gone(anchors.of_name(&folder.name)));
        contents.objects.retain(|object| !is_gone(anchors.of(object)));

        let has_nothing_left = was_rendered
            && plan.rendered().next().is_none()
            && plan.files.is_empty()
            && contents.objects.is_empty();
        if has_nothing_left || is_plugins && !contents.errors.is_empty() {
            *contents = Contents::default();
        } else if plan.rendered().next().is_none() {
            contents.files.retain(|file| !is_gone(anchors.of_name(file)));
            for problems in [&mut contents.errors, &mut contents.notices] {
                problems.retain(|it| {
                    it.file.as_ref().is_none_or(|file| !is_gone(anchors.of_name(file)))
                });
            }
        }
    }
}

/// Rules get to see what a set's deployers refer to, and what applies its objects from another cluster.
fn add_context(mut context: Vec<(usize, Object)>, clusters: &[Cluster], contents: &mut [Contents]) {
    let mut projects = Vec::new();
    for (at, application) in context.iter().filter(|(_, it)| it.kind() == "Application") {
        let root = clusters[*at].plan;
        let known = contents[root]
            .objects
            .iter()
            .chain(context.iter().filter(|(at, _)| *at == root).map(|(_, it)| it));
        let is_its = |it: &&Object| {
            it.kind() == "AppProject" && it.name() == text(spec(application), "/project")
        };
        projects.extend(known.filter(is_its).map(|project| (*at, project.clone())));
    }
    context.append(&mut projects);
    let mut added = FxHashSet::default();
    for (at, mut object) in context.into_iter().filter(|(at, it)| added.insert((*at, identity(it))))
    {
        object.context_only = true;
        object.delivery_mut().is_followed = is_deployer(&object) && !contents[at].is_partial;
        contents[at].objects.push(object);
    }
}
