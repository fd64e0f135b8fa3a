//! One check, from its input to its verdict.

use anyhow::Result;
use plimsoll_engine::verdict::{Baseline, Verdict};
use plimsoll_engine::{Engine, Policies, RuleFilter, Selection};

use crate::enforce::Enforcement;
use crate::input::cluster::{ClusterReading, ClusterRequest, ClusterSource};
use crate::input::{self, Loaded, Request, Streams};
use crate::wording::count;

pub struct Check<'a> {
    pub request: Request<'a>,
    pub cluster: &'a ClusterRequest,
    pub engine: &'a Engine,
    pub policies: &'a Policies,
    pub filter: &'a RuleFilter,
    pub baseline: Option<Baseline>,
    pub enforcement: Option<&'a Enforcement<'a>>,
    /// Is told what the check is busy with.
    pub progress: &'a (dyn Fn(&str) + Sync),
}

pub struct Checked {
    pub verdict: Verdict,
    manifests: Loaded,
    /// Kept so that the caller decides when it is freed.
    _cluster: ClusterReading,
}

impl<'a> Check<'a> {
    /// The rules of the repository's own call of the engine.
    pub fn select(&self) -> Result<Selection<'a>> {
        let filter = self.enforcement.map_or(self.filter, |it| &it.own_filter);
        self.engine.select(self.policies, filter, self.request.config.for_engine())
    }

    /// Fails only for a wrong call. What cannot be read or evaluated is in the verdict's errors.
    pub fn run(self) -> Result<Checked> {
        let selection = self.select()?;
        let Self { request, cluster, engine, baseline, enforcement, progress, .. } = self;

        // Read the manifests. The cluster says which namespace and version to render them for.
        let source = ClusterSource::open(cluster, &request, progress)?;
        let streams = (enforcement.is_some() || cluster.is_asked_for()).then(Streams::default);
        let request = Request {
            cluster: &source.facts(),
            onto: cluster.onto.as_deref(),
            streams: streams.as_ref(),
            ..request
        };
        progress("reading manifests");
        let mut manifests = input::load(&request)?;
        let views = enforcement.map_or(Ok(Vec::new()), |it| it.read_views(&request))?;

        // Read the cluster, once for all rules.
        let selections =
            Vec::from_iter(enforcement.map(|it| &it.selection).into_iter().chain([&selection]));
        let inputs = Vec::from_iter(views.iter().chain([&manifests]));
        let cluster =
            source.read(&selections, &inputs, &request.config.limits.for_reading(), progress);
        // Only now is it known which charts helm would render as upgrades.
        let installed_releases = &cluster.installed_releases(&manifests);
        if !installed_releases.is_empty() {
            manifests = input::load(&Request { installed_releases, ..request })?;
        }

        // Evaluate and judge.
        progress("checking");
        let mut verdict = engine.check(&cluster.release(&manifests), &selection, baseline);
        if let Some(enforcement) = enforcement {
            let verdicts = views.iter().map(|view| enforcement.judge(view, &cluster, None));
            enforcement.merge_into(&mut verdict, verdicts);
        }
        Ok(Checked::new(verdict, manifests, cluster))
    }
}

impl Checked {
    pub fn new(verdict: Verdict, manifests: Loaded, cluster: ClusterReading) -> Self {
        Self { verdict, manifests, _cluster: cluster }
    }

    /// The lines of `--verbose`.
    pub fn log(&self) -> impl Iterator<Item = String> {
        let of_modules = self.verdict.logs.iter().map(|line| format!("debug: {line}"));
        let unvalidated = self.verdict.unvalidated.iter().map(|(kind, objects)| {
            format!("no schema for {kind} ({}): see --schemas", count(*objects, "object"))
        });
        let unverified = self.verdict.describe_unverified().map(|it| format!("unverified: {it}"));
        self.manifests.log.iter().cloned().chain(unvalidated).chain(unverified).chain(of_modules)
    }
}
