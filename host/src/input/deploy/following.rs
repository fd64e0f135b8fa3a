//! Runs the jobs: each seed that no other deploys, and in rounds all that comes of it.

mod gated;
mod order;
mod round;

use std::path::PathBuf;
use std::sync::Arc;

use plimsoll_manifests::{Applier, Object};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Setting;
use super::argo::clusters::registration;
use super::deployer::{self, Kind, identity, is_deployer, spec, subject};
use super::job::{Elsewhere, Outcome};
use super::known::Known;
use super::seeds::{Anchors, Checkouts};
use crate::input::contents::Contents;
use crate::input::plan::Planning;
use crate::input::remote::host;
use crate::input::unevaluated::{Obstacle, Unevaluated};

/// In one run. This ends a fan-out that no single chain gives away.
const MOST_DEPLOYERS: usize = 20_000;

/// How often one path may be met on the way down. A chart of Applications may deploy itself with other values.
const MOST_RETURNS: usize = 3;

/// Of a chain whose paths give nothing away.
const DEEPEST: usize = 200;

pub struct Seed {
    pub object: Object,
    pub plan: usize,
    pub anchor: PathBuf,
    is_started: bool,
}

pub struct Cluster {
    /// The plan that has its root.
    pub plan: usize,
    /// `None` for the one that the root is in.
    pub name: Option<String>,
    known: Known,
}

/// A deployer, and in the end what came of it.
pub struct Step {
    pub deployer: Object,
    pub seed: usize,
    parent: Option<usize>,
    /// The clusters that it is in, and that it deploys to.
    pub home: usize,
    pub destination: usize,
    pub outcome: Outcome,
    /// How many APIs its destination had when it was rendered.
    apis: usize,
}

#[derive(Default)]
pub struct Followed {
    pub seeds: Vec<Seed>,
    /// The first are those of the plans, in their order.
    pub clusters: Vec<Cluster>,
    pub steps: Vec<Step>,
    /// For each file that is deployed, the seeds that it is deployed from.
    pub used: FxHashMap<PathBuf, FxHashSet<usize>>,
}

pub struct Following<'a> {
    done: Followed,
    planning: &'a Planning,
    checkouts: &'a mut Checkouts,
    elsewhere: Elsewhere,
    setting: Setting<'a>,
    /// The steps of each seed and cluster, by their deployers' identities.
    met: FxHashMap<(usize, usize, Applier), Vec<usize>>,
}

impl<'a> Following<'a> {
    pub fn run(
        planning: &'a Planning,
        contents: &[Contents],
        checkouts: &'a mut Checkouts,
        setting: Setting<'a>,
    ) -> Followed {
        let (done, elsewhere, met) = Default::default();
        let mut following = Self { done, planning, checkouts, elsewhere, setting, met };
        following.sow(contents);
        let readers = following.guess_readers();
        loop {
            let seeds = following.next_seeds(&readers);
            if seeds.is_empty() {
                return following.done;
            }
            let start = |at: usize| {
                following.done.seeds[at].is_started = true;
                let Seed { object, plan, .. } = &following.done.seeds[at];
                following.add_step(object.clone(), at, None, *plan)
            };
            let steps = seeds.into_iter().map(start).collect();
            following.exhaust(steps);
        }
    }

    fn sow(&mut self, contents: &[Contents]) {
        let mut anchors = Anchors::default();
        for (at, (plan, contents)) in self.planning.plans.iter().zip(contents).enumerate() {
            let mut known = Known::default();
            for object in &contents.objects {
                known.add(object);
                if plan.name.is_none() {
                    self.elsewhere.loose.add(object);
                }
                if is_deployer(object) {
                    self.done.seeds.push(Seed {
                        object: object.clone(),
                        plan: at,
                        anchor: anchors.of(object).into(),
                        is_started: false,
                    });
                }
            }
            self.done.clusters.push(Cluster { plan: at, name: None, known });
        }
    }

    fn exhaust(&mut self, mut pending: Vec<usize>) {
        let first = self.done.steps.len() - pending.len();
        let mut retried = FxHashSet::default();
        while !pending.is_empty() && self.setting.reader.exceeded_limit().is_none() {
            if self.done.steps.len() > MOST_DEPLOYERS {
                let cause = format!(
                    "the input leads to more than {MOST_DEPLOYERS} Kustomizations, HelmReleases and Applications"
                );
                return pending.into_iter().for_each(|at| self.refuse(at, cause.clone()));
            }
            for (at, outcome) in self.round(&mut pending) {
                self.record(at, outcome, &mut pending);
            }
            if pending.is_empty() {
                // A chart may insist on an API that has since come with another release.
                let may_work_now = |at: &usize| {
                    let Step { outcome, destination, apis, .. } = &self.done.steps[*at];
                    let is_helms = |it: &Unevaluated| matches!(&it.obstacle, Obstacle::Fault { cause, .. } | Obstacle::OutOfReach { cause, .. } if cause.starts_with("helm could not"));
                    outcome.contents.objects.is_empty()
                        && outcome.contents.unevaluated.iter().any(is_helms)
                        && *apis < self.done.clusters[*destination].known.apis.len()
                };
                pending.extend(
                    (first..self.done.steps.len())
                        .filter(may_work_now)
                        .filter(|at| retried.insert(*at)),
                );
            }
        }
    }

    fn record(&mut self, at: usize, mut outcome: Outcome, pending: &mut Vec<usize>) {
        let Step { seed, destination, ref deployer, .. } = self.done.steps[at];
        let applier = Arc::new(identity(deployer));
        for object in &mut outcome.contents.objects {
            object.delivery_mut().applied_by = Some(applier.clone());
            self.done.clusters[destination].known.add(object);
        }
        for file in &outcome.used {
            self.done.used.entry(file.real.clone()).or_default().insert(seed);
        }
        let children: Vec<_> =
            outcome.contents.objects.iter().filter(|it| is_deployer(it)).cloned().collect();
        self.done.steps[at].outcome = outcome;
        pending.extend(children.into_iter().filter_map(|child| self.add_child(child, at)));
    }

    /// `None` if it has been followed already, or must not be.
    fn add_child(&mut self, child: Object, parent: usize) -> Option<usize> {
        let Step { seed, destination: home, .. } = self.done.steps[parent];
        let steps = &self.done.steps;
        let chain = Vec::from_iter(std::iter::successors(Some(parent), |at| steps[*at].parent));
        let namesakes =
            self.met.get(&(seed, home, identity(&child))).map_or(&[][..], Vec::as_slice);
        let is_same = |at: &usize| spec(&steps[*at].deployer) == spec(&child);
        let names = |from: usize| {
            let above = chain.iter().take(from + 1).rev().map(|at| subject(&steps[*at].deployer));
            Vec::from_iter(above.chain([subject(&child)])).join(" → ")
        };
        let own_paths = deployer::paths(&child);
        let returns = chain.iter().filter(|at| {
            own_paths.iter().any(|it| it.len() > 1)
                && deployer::paths(&steps[**at].deployer) == own_paths
        });

        let cycle = match chain.iter().position(|at| namesakes.contains(at)) {
            // A root that applies itself is how both controllers are bootstrapped.
            Some(0) => return None,
            Some(above) if is_same(&chain[above]) => {
                let notice = child.trace("/metadata/name").problem(format!(
                    "these apply one another in a cycle, and were followed once: {}",
                    names(above)
                ));
                self.done.steps[parent].outcome.contents.notices.push(notice);
                return None;
            }
            Some(above) => Some(names(above)),
            None if namesakes.iter().any(is_same) => return None,
            None => (returns.count() > MOST_RETURNS || chain.len() > DEEPEST)
                .then(|| names(MOST_RETURNS)),
        };
        let at = self.add_step(child, seed, Some(parent), home);
        match cycle {
            Some(names) => {
                self.refuse(at, format!("it is deployed in a cycle that never settles: {names}"))
            }
            None => return Some(at),
        }
        None
    }

    fn add_step(
        &mut self,
        deployer: Object,
        seed: usize,
        parent: Option<usize>,
        home: usize,
    ) -> usize {
        let (destination, at) = (self.destination_of(&deployer, home), self.done.steps.len());
        self.met.entry((seed, home, identity(&deployer))).or_default().push(at);
        self.done.steps.push(Step {
            deployer,
            seed,
            parent,
            home,
            destination,
            outcome: Outcome::default(),
            apis: 0,
        });
        at
    }

    fn refuse(&mut self, at: usize, cause: String) {
        let Step { deployer, outcome, .. } = &mut self.done.steps[at];
        let obstacle = Obstacle::fault(
            cause,
            "make sure that nothing deploys the folder or chart that it comes from",
        );
        outcome.contents.unevaluated.push(Unevaluated::new(
            deployer.trace("/metadata/name"),
            subject(deployer),
            obstacle,
            false,
        ));
    }

    fn destination_of(&mut self, deployer: &Object, home: usize) -> usize {
        let Some(written) = deployer::destination(deployer) else { return home };
        let Cluster { plan, known, .. } = &self.done.clusters[home];
        let is_argos = Kind::of(deployer) == Some(Kind::Application);
        let mut registered = known
            .cluster_secrets
            .iter()
            .filter(|_| is_argos)
            .filter_map(|it| registration(it, self.setting.reader));
        let name = match registered.find(|it| it.server == written || it.name == written) {
            Some(cluster) if cluster.server == deployer::IN_CLUSTER.1 => return home,
            Some(cluster) => cluster.name,
            None if written.contains("://") => host(written).into(),
            None => written.into(),
        };
        let (plan, name, clusters) = (*plan, Some(name), &mut self.done.clusters);
        clusters.iter().position(|it| it.plan == plan && it.name == name).unwrap_or_else(|| {
            clusters.push(Cluster { plan, name, known: Known::default() });
            clusters.len() - 1
        })
    }
}
