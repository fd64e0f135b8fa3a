//! Tells the clusters of a repository apart, and gives each a plan with its seeds.
//!
//! Outside targets, a folder is a cluster's if a Flux Kustomization in it applies that very folder,
//! if it is `clusters/NAME`, or if plain files show that it is one of several environments.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use plimsoll_manifests::Object;

use super::deployer::{self, Kind, identity, is_deployer};
use super::seeds::{Anchors, Checkouts};
use crate::input::contents::Contents;
use crate::input::environments::is_environment;
use crate::input::path::SourcePath;
use crate::input::plan::{Plan, Planning};

struct Seed {
    plan: usize,
    anchor: PathBuf,
    object: Object,
}

/// Which bare objects go to a cluster's plan.
enum Members {
    /// Those with this anchor. Their Kustomization applies all the rest.
    Bootstrap(PathBuf),
    Below,
    PlainBelow,
}

pub fn divide(planning: &mut Planning, contents: &mut Vec<Contents>, checkouts: &Checkouts) {
    let mut anchors = Anchors::default();
    let mut seeds = Vec::new();
    for (plan, contents) in
        contents.iter().enumerate().filter(|(at, _)| is_movable(&planning.plans[*at]))
    {
        for object in contents.objects.iter().filter(|it| is_deployer(it)) {
            seeds.push(Seed { plan, anchor: anchors.of(object).into(), object: object.clone() });
        }
    }

    let mut clusters = BTreeMap::new();
    for seed in seeds.iter().filter(|seed| Kind::of(&seed.object) == Some(Kind::Kustomization)) {
        let folder = checkouts
            .of(&seed.anchor)
            .root
            .join(deployer::paths(&seed.object)[0].trim_start_matches('/'));
        let is_own = folder.real != checkouts.of(&seed.anchor).root.real
            || seed.object.name() == Some("flux-system");
        if is_own && seed.anchor.starts_with(&folder.real) {
            clusters.entry(folder.real).or_insert_with(|| Members::Bootstrap(seed.anchor.clone()));
        }
    }
    for seed in &seeds {
        let root = &checkouts.of(&seed.anchor).root.real;
        let mut folders = seed.anchor.ancestors().skip(1).take_while(|it| it != root);
        let named = folders.find(|it| it.parent().is_some_and(|it| it.ends_with("clusters")));
        let is_free = |named: &&Path| {
            !clusters.keys().any(|it: &PathBuf| it.starts_with(named) || named.starts_with(it))
        };
        clusters.extend(named.filter(is_free).map(|named| (named.to_owned(), Members::Below)));
    }
    seeds.retain(|seed| {
        is_plain(&planning.plans[seed.plan])
            && !clusters.keys().any(|it| seed.anchor.starts_with(it))
    });
    clusters
        .extend(environments(&seeds, checkouts).into_iter().map(|it| (it, Members::PlainBelow)));

    // An inner folder takes its own before an outer one takes the rest.
    for (folder, members) in clusters.iter().rev() {
        let key = checkouts.of(folder).key_of(folder);
        gather(folder, key, members, planning, contents, &mut anchors);
    }
}

fn is_movable(plan: &Plan) -> bool {
    !plan.is_target && plan.cluster.is_none() && !plan.is_unlisted
}

fn is_plain(plan: &Plan) -> bool {
    plan.rendered().next().is_none()
}

/// The folders in which the seeds of plain files are alternatives to one another.
fn environments(seeds: &[Seed], checkouts: &Checkouts) -> BTreeSet<PathBuf> {
    let named = seeds.iter().filter_map(|seed| {
        let root = &checkouts.of(&seed.anchor).root.real;
        let folders = seed.anchor.ancestors().skip(1).take_while(|it| it != root);
        folders
            .filter(|it| it.file_name().is_some_and(|name| is_environment(&name.to_string_lossy())))
            .last()
    });
    let mut folders: BTreeSet<_> = named.map(PathBuf::from).collect();
    if folders.iter().map(|it| it.file_name()).collect::<HashSet<_>>().len() < 2 {
        folders.clear();
    }

    // One deployer cannot be in a cluster twice, so two copies part where their paths do.
    let mut first = HashMap::new();
    let rest: Vec<_> =
        seeds.iter().filter(|seed| !folders.iter().any(|it| seed.anchor.starts_with(it))).collect();
    for seed in rest {
        let own = &seed.anchor;
        let other = *first.entry(identity(&seed.object)).or_insert(own);
        let shared = own.iter().zip(other).take_while(|(a, b)| a == b).count();
        let parted = [own, other].map(|it| PathBuf::from_iter(it.iter().take(shared + 1)));
        folders.extend(parted.into_iter().filter(|it| it.is_dir()));
    }
    folders
}

fn gather(
    folder: &Path,
    key: String,
    members: &Members,
    planning: &mut Planning,
    contents: &mut Vec<Contents>,
    anchors: &mut Anchors,
) {
    let is_member = |anchor: &Path| match members {
        Members::Bootstrap(own) => anchor == own,
        Members::Below | Members::PlainBelow => anchor.starts_with(folder),
    };
    let (plain, mut rendered): (Vec<_>, Vec<_>) = (0..contents.len())
        .filter(|at| is_movable(&planning.plans[*at]))
        .partition(|at| is_plain(&planning.plans[*at]));
    rendered
        .retain(|at| planning.plans[*at].rendered().all(|it| is_member(anchors.of_name(&it.name))));
    // Overlays that give the same object are not applied together.
    let mut seen = HashSet::new();
    let mut objects = rendered.iter().flat_map(|at| &contents[*at].objects);
    if matches!(members, Members::PlainBelow)
        || rendered.len() > 1 && !objects.all(|it| seen.insert(identity(it)))
    {
        rendered.clear();
    }

    let (mut cluster, mut gathered) = (Plan::default(), Contents::default());
    for at in plain {
        let Contents { objects, files, errors, .. } = &mut contents[at];
        let before = gathered.objects.len();
        gathered.objects.extend(objects.extract_if(.., |it| is_member(anchors.of(it))));
        gathered.files.extend(files.extract_if(.., |it| is_member(anchors.of_name(it))));
        gathered.errors.extend(errors.extract_if(.., |it| {
            it.file.as_ref().is_some_and(|it| is_member(anchors.of_name(it)))
        }));
        if gathered.objects.len() > before {
            cluster.options = planning.plans[at].options.clone();
        }
    }
    for at in rendered {
        let plan = &mut planning.plans[at];
        cluster.charts.append(&mut plan.charts);
        cluster.kustomizations.append(&mut plan.kustomizations);
        cluster.options = plan.options.clone();
        gathered.append(std::mem::take(&mut contents[at]));
    }
    planning.plans.push(Plan {
        name: Some(SourcePath::new(folder).name),
        cluster: Some(key),
        ..cluster
    });
    contents.push(gathered);
}
