//! One round: fetches and renders those deployers that have all that they refer to.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{Following, Step, gated};
use crate::input::deploy::argo::{application, application_set};
use crate::input::deploy::deployer::{Kind, spec};
use crate::input::deploy::flux::{helm_release, kustomization};
use crate::input::deploy::job::{Job, Outcome};
use crate::input::deploy::source::Source;

/// Fetching waits for the network, so more of it runs at once than there are cores.
const FETCHES_AT_ONCE: usize = 8;

impl Following<'_> {
    /// Takes the steps that it renders out of `pending`.
    pub(super) fn round(&mut self, pending: &mut Vec<usize>) -> Vec<(usize, Outcome)> {
        // Charts go late, so that they see the APIs that others add. What waits for an object goes later.
        let lateness = |at: usize| {
            let mut job = self.job(at);
            survey(&mut job);
            (job.outcome.has_missed, Kind::of(job.deployer) == Some(Kind::HelmRelease))
        };
        let ranked: Vec<_> = pending.iter().map(|at| (lateness(*at), *at)).collect();
        let earliest = ranked.iter().map(|(lateness, _)| *lateness).min().unwrap_or_default();
        let (now, later): (Vec<_>, Vec<_>) =
            ranked.into_iter().partition(|(lateness, _)| *lateness == earliest);
        let now = Vec::from_iter(now.into_iter().map(|(_, at)| at));
        *pending = later.into_iter().map(|(_, at)| at).collect();

        let mut wanted = Vec::new();
        for &at in &now {
            if survey(&mut self.job(at))
                .iter()
                .any(|(source, _)| matches!(source, Source::Undefined(_)))
            {
                self.job(at).read_all_sources();
            }
            for (source, path) in survey(&mut self.job(at)) {
                let Step { seed, destination, .. } = self.done.steps[at];
                if let Source::Git(git) = &source {
                    let checkout = self.checkouts.index_of(&self.done.seeds[seed].anchor);
                    self.checkouts.0[checkout].recognize(&git.url, &path);
                }
                self.done.steps[at].apis = self.done.clusters[destination].known.apis.len();
                wanted.extend(
                    matches!(source, Source::Git(_) | Source::Chart(_) | Source::Artifact(_))
                        .then_some((at, source, path)),
                );
            }
        }
        self.fetch(&wanted);
        now.into_par_iter().with_max_len(1).map(|at| (at, gated::render(|| self.job(at)))).collect()
    }

    /// The results are remembered, and reported by the render that asks for them again.
    fn fetch(&self, wanted: &[(usize, Source, String)]) {
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some((at, source, path)) = wanted.get(next.fetch_add(1, Ordering::Relaxed)) {
                let mut job = self.job(*at);
                if !job.options.render.remote.forbids_network() {
                    _ = source.open(path, &mut job);
                }
            }
        };
        std::thread::scope(|scope| {
            // Without a further thread, each render fetches for itself.
            (0..FETCHES_AT_ONCE.min(wanted.len()))
                .for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, work));
        });
    }

    fn job(&self, at: usize) -> Job<'_> {
        let step = &self.done.steps[at];
        let seed = &self.done.seeds[step.seed];
        let plan = &self.planning.plans[seed.plan];
        Job {
            deployer: &step.deployer,
            home: &self.done.clusters[step.home].known,
            destination: &self.done.clusters[step.destination].known,
            elsewhere: &self.elsewhere,
            checkout: self.checkouts.of(&seed.anchor),
            catalog: &self.planning.catalog,
            options: &plan.options,
            setting: self.setting,
            is_from_defaults: !plan.is_target
                && !plan.charts.is_empty()
                && plan.options.render.values.is_empty(),
            is_dry_run: false,
            outcome: Outcome::default(),
        }
    }
}

/// Looks up all that a deployer refers to, and gives its sources with the path that is wanted of each.
fn survey(job: &mut Job) -> Vec<(Source, String)> {
    match Kind::of(job.deployer) {
        Some(Kind::Kustomization) => vec![kustomization::survey(job)],
        Some(Kind::HelmRelease) => vec![helm_release::survey(job)],
        Some(Kind::Application) => application::survey(job),
        Some(Kind::ApplicationSet) | None => {
            job.outcome.has_missed =
                application_set::needs_clusters(spec(job.deployer).get("generators"));
            Vec::new()
        }
    }
}
