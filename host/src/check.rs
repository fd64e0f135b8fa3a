//! One check, from its input to its verdict: read, normalize, evaluate, judge.

use anyhow::Result;
use plimsoll_release::{ObjectSet, SetParts};

use crate::config::{Config, Workload};
use crate::enforce::Enforced;
use crate::input::cluster::{self, Origin, Reading};
use crate::input::{self, Loaded, Request, Streams};
use crate::policies::Policies;
use crate::sandbox::Sandbox;
use crate::selection::{self, RuleFilter, Selection};
use crate::terminal::{self, Progress};
use crate::verdict::{Baseline, Counts, Judge, Verdict};

pub struct Check<'a> {
    pub request: Request<'a>,
    pub cluster: &'a cluster::Options,
    pub sandbox: &'a Sandbox,
    pub policies: &'a Policies,
    pub filter: &'a RuleFilter,
    pub baseline: Option<Baseline>,
    pub enforced: Option<&'a Enforced>,
}

impl Check<'_> {
    /// Fails only for a wrong call. What cannot be read or evaluated is in the verdict's errors.
    pub fn run(self) -> Result<Verdict> {
        let Self { request, cluster, sandbox, policies, filter, baseline, enforced } = self;
        let (config, verbose) = (request.config, request.verbose);
        let mandatory = enforced.map(|it| it.select(config)).transpose()?.unwrap_or_default();
        let narrowed = enforced.map(|it| it.narrow(filter, &mandatory.rules, config));
        let selection = selection::select(policies, narrowed.as_ref().unwrap_or(filter), config)?;

        let origin =
            Origin::open(cluster, request.paths, request.targets, request.namespace, config)?;
        let audit = origin.as_ref().is_some_and(Origin::is_audit);
        let cluster_version = origin.as_ref().and_then(Origin::kube_version);
        let kube_version =
            request.kube_version.or(config.kube_version.as_ref().map(|it| it.as_str()));
        let streams = enforced.map(|_| Streams::default());
        let request = Request {
            context_namespace: origin.as_ref().and_then(Origin::default_namespace),
            onto: cluster.onto.as_deref(),
            streams: streams.as_ref(),
            ..request
        };

        let progress = (!verbose).then(|| Progress::start("reading manifests"));
        let views = enforced.map(|it| it.read(&request, cluster_version, audit));
        let views = views.transpose()?.unwrap_or_default();
        let loaded = if audit {
            Loaded::of_audit(&request)?
        } else {
            input::load(&Request { kube_version: kube_version.or(cluster_version), ..request })?
        };
        drop(progress);

        // The cluster is read once, for all rules and all views.
        let reading = origin.map(|origin| {
            let rules = selection.rules.iter().chain(&mandatory.rules);
            let all = views.iter().map(|view| &view.loaded).chain([&loaded]);
            let sets: Vec<_> = all.flat_map(|it| &it.sets).collect();
            let of_views = views.iter().flat_map(|view| &view.config.workloads);
            let workloads: Vec<_> = config.workloads.iter().chain(of_views).cloned().collect();
            origin.read(rules, &sets, &workloads, &config.limits)
        });
        let reading = reading.unwrap_or_default();

        let own = Pass {
            config,
            sandbox,
            policies,
            selection: &selection,
            workloads: &config.workloads,
            kube_version,
            reading: &reading,
            audit,
            is_enforced: false,
            verbose,
        };
        let mut verdict = own.judge(&loaded, baseline);
        if let Some(enforced) = enforced {
            let verdicts = views.iter().map(|view| {
                let pass = Pass {
                    config: &enforced.config,
                    sandbox: &enforced.sandbox,
                    policies: &enforced.policies,
                    selection: &mandatory,
                    workloads: &view.config.workloads,
                    kube_version: view.kube_version.as_deref(),
                    is_enforced: true,
                    ..own
                };
                pass.judge(&view.loaded, None)
            });
            let merged = verdicts.reduce(|mut all, other| {
                all.merge_view(other);
                all
            });
            verdict.notices.extend(enforced.overrulings(
                &mandatory.rules,
                config,
                filter,
                policies,
            ));
            let fail_on = enforced.config.fail_on.unwrap_or_default();
            verdict.merge_enforced(merged.expect("there is a first view"), fail_on);
        }
        crate::leave_to_exit((loaded, views, reading));
        Ok(verdict)
    }
}

/// One configuration's rules, on one view of the input.
#[derive(Clone, Copy)]
struct Pass<'a> {
    config: &'a Config,
    sandbox: &'a Sandbox,
    policies: &'a Policies,
    selection: &'a Selection<'a>,
    workloads: &'a [Workload],
    kube_version: Option<&'a str>,
    reading: &'a Reading,
    audit: bool,
    is_enforced: bool,
    verbose: bool,
}

impl Pass<'_> {
    fn judge(&self, loaded: &Loaded, baseline: Option<Baseline>) -> Verdict {
        let Self { policies, selection, reading, verbose, .. } = *self;
        let workloads: Vec<_> =
            self.workloads.iter().map(|it| (it.kind.clone(), it.template.clone())).collect();
        let mut judge = Judge::new(self.config, &selection.rules, baseline);
        let progress = (!verbose).then(|| Progress::start("checking"));
        for set in &loaded.sets {
            let objects = ObjectSet::new(SetParts {
                manifests: &set.manifests,
                cluster: reading.cluster.as_ref(),
                previous_release: set.previous.as_deref(),
                audit: self.audit,
                namespace: set.namespace.as_deref(),
                complete: set.complete,
                external: &set.external,
                workloads: &workloads,
                kube_version: self.kube_version,
                checks_tombstones: self.is_enforced,
            });
            if let Some(progress) = &progress {
                let name =
                    set.name.as_deref().map(|name| format!(" of {name}")).unwrap_or_default();
                progress.set(&format!("checking {} objects{name}", objects.entries.len()));
            }
            let evaluation = self.sandbox.evaluate(&policies.modules(), &selection.rules, &objects);
            evaluation
                .logs
                .iter()
                .filter(|_| verbose)
                .for_each(|line| terminal::say(&format!("debug: {line}")));
            judge.add(set, &objects, evaluation);
        }

        let errors = [&policies.errors[..], &loaded.errors, &reading.errors].concat();
        let notices =
            [&policies.notices[..], &selection.notices, &loaded.notices, &reading.notices].concat();
        let counts = Counts { files: loaded.files, skipped_files: loaded.skipped_files };
        judge.finish(errors, notices, counts)
    }
}
