//! The engine's entry point.

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Result;
use plimsoll_manifests::Problem;
use plimsoll_release::Release;
use rayon::prelude::*;

use crate::config::{ModuleLimits, RulesConfig};
use crate::evaluator::Evaluator;
use crate::judge::Judge;
use crate::other_sets::OtherSets;
use crate::policies::Policies;
use crate::sandbox::{Binary, Module, Sandbox};
use crate::selection::{RuleFilter, Selection};
use crate::verdict::{Baseline, Verdict};

pub struct Engine {
    sandbox: Sandbox,
}

impl Engine {
    /// Compiled modules are kept in the folder `cache`, if there is one.
    pub fn new(limits: ModuleLimits, cache: Option<PathBuf>) -> Result<Self> {
        Ok(Self { sandbox: Sandbox::new(limits, cache)? })
    }

    /// One result for each binary, in their order.
    pub fn load(&self, binaries: Vec<Binary>) -> Vec<Result<Module, Problem>> {
        self.sandbox.load(binaries)
    }

    /// The module's bytes with its description attached, so that loading them needs no compiler.
    pub fn attach_description(&self, module: &Module) -> Result<Vec<u8>> {
        self.sandbox.attach_description(module)
    }

    /// Fails on a rule or a setting that does not exist, and on settings that a rule refuses.
    pub fn select<'p>(
        &self,
        policies: &'p Policies,
        filter: &RuleFilter,
        config: RulesConfig,
    ) -> Result<Selection<'p>> {
        Selection::new(&self.sandbox, policies, filter, config)
    }

    /// Never fails: a module that does is among the verdict's errors. The modules of `selection`
    /// are those that this engine loaded.
    pub fn check(
        &self,
        release: &Release,
        selection: &Selection,
        baseline: Option<Baseline>,
    ) -> Verdict {
        self.on_its_threads(|| {
            let mut judge = Judge::new(&selection.config, &selection.rules, baseline);
            release.cluster.inspect(|cluster| judge.guard_secrets_of(cluster));
            let evaluator = Evaluator::new(&self.sandbox, release, selection);
            let other_sets = OtherSets::new(if release.enforced { &[] } else { release.sets });
            // Small sets cannot keep all threads busy one by one.
            for sets in release.sets.chunks(2 * self.sandbox.threads().current_num_threads()) {
                let evaluated: Vec<_> = sets.par_iter().map(|it| evaluator.evaluate(it)).collect();
                for (set, (objects, mut evaluation)) in sets.iter().zip(evaluated) {
                    other_sets.excuse(&objects, &mut evaluation);
                    judge.add(set, &objects, &evaluator.matcher(set, &objects), evaluation);
                }
            }
            let errors = [&selection.errors[..], &release.errors].concat();
            let notices = [&selection.notices[..], &release.notices].concat();
            judge.finish(errors, notices, release.counts)
        })
    }

    /// Runs `work` on the engine's threads, so that parallel work in it needs no others.
    pub fn on_its_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.sandbox.threads().install(work)
    }
}
