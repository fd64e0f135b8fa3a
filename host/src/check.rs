//! One check, from its input to its verdict: read, normalize, evaluate, judge.

use anyhow::Result;
use plimsoll_manifests::{ObjectSet, SetParts};

use crate::cluster::{self, Origin};
use crate::policies::Policies;
use crate::sandbox::Sandbox;
use crate::selection::{self, RuleFilter};
use crate::source::{self, Loaded, Request, Set};
use crate::terminal::{self, Progress};
use crate::verdict::{Baseline, Counts, Judge, Verdict};

pub struct Check<'a> {
    pub request: Request<'a>,
    pub cluster: &'a cluster::Options,
    pub sandbox: &'a Sandbox,
    pub policies: &'a Policies,
    pub filter: &'a RuleFilter,
    pub baseline: Option<Baseline>,
}

impl Check<'_> {
    /// Fails only for a wrong call. What cannot be read or evaluated is in the verdict's errors.
    pub fn run(self) -> Result<Verdict> {
        let Self { request, cluster, sandbox, policies, filter, baseline } = self;
        let (config, verbose) = (request.config, request.verbose);
        let selection = selection::select(policies, filter, config)?;
        let rules = &selection.rules;

        let origin =
            Origin::open(cluster, request.paths, request.targets, request.namespace, config)?;
        let audit = origin.as_ref().is_some_and(Origin::is_audit);
        let kube_version =
            request.kube_version.or(config.kube_version.as_ref().map(|it| it.as_str()));
        let loaded = if audit {
            audited(&request)?
        } else {
            let _progress = (!verbose).then(|| Progress::start("reading manifests"));
            source::load(&Request {
                context_namespace: origin.as_ref().and_then(Origin::default_namespace),
                kube_version: kube_version.or(origin.as_ref().and_then(Origin::kube_version)),
                onto: cluster.onto.as_deref(),
                ..request
            })?
        };
        let reading = origin.map(|it| it.read(rules, &loaded.sets, config)).unwrap_or_default();

        let workloads: Vec<_> =
            config.workloads.iter().map(|it| (it.kind.clone(), it.template.clone())).collect();
        let mut judge = Judge::new(config, rules, baseline);
        let progress = (!verbose).then(|| Progress::start("checking"));
        for set in &loaded.sets {
            let objects = ObjectSet::new(SetParts {
                manifests: &set.manifests,
                cluster: reading.cluster.as_ref(),
                previous_release: set.previous.as_deref(),
                audit,
                namespace: set.namespace.as_deref(),
                complete: set.complete,
                external: &set.external,
                workloads: &workloads,
                kube_version,
            });
            if let Some(progress) = &progress {
                let name =
                    set.name.as_deref().map(|name| format!(" of {name}")).unwrap_or_default();
                progress.set(&format!("checking {} objects{name}", objects.entries.len()));
            }
            let evaluation = sandbox.evaluate(&policies.modules(), rules, &objects);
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
        let verdict = judge.finish(errors, notices, counts);
        crate::leave_to_exit((loaded, reading));
        Ok(verdict)
    }
}

/// An audit is one set, with no manifests.
fn audited(request: &Request) -> Result<Loaded> {
    anyhow::ensure!(
        request.upgrade_from.is_none(),
        "--upgrade-from needs manifests to compare with; name them"
    );
    let mut set = Set::default();
    set.complete = request.complete;
    set.external.clone_from(&request.config.external);
    Ok(Loaded { sets: vec![set], ..Loaded::default() })
}
