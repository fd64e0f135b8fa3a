//! The engine's entry point.

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Result;
use plimsoll_manifests::Problem;
use plimsoll_release::{Definitions, ObjectSet, Release, Set};
use rayon::prelude::*;

use crate::config::{ModuleLimits, RulesConfig};
use crate::evaluation::Evaluation;
use crate::judge::Judge;
use crate::matching::Matcher;
use crate::other_sets::OtherSets;
use crate::policies::Policies;
use crate::rule::EnabledRule;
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
            let rules = selection.with_parts();
            let definitions = Definitions::of(release);
            let other_sets = OtherSets::new(if release.enforced { &[] } else { release.sets });
            // Small sets cannot keep all threads busy one by one.
            for sets in release.sets.chunks(2 * self.sandbox.threads().current_num_threads()) {
                let laid: Vec<_> =
                    sets.par_iter().map(|set| ObjectSet::of(release, set, &definitions)).collect();
                let evaluate = |(set, objects)| self.evaluate(set, objects, selection, &rules);
                let evaluated: Vec<_> = sets.par_iter().zip(&laid).map(evaluate).collect();
                for ((set, objects), (matcher, mut evaluation)) in
                    sets.iter().zip(&laid).zip(evaluated)
                {
                    other_sets.excuse(objects, &mut evaluation);
                    judge.add(set, objects, &matcher, evaluation);
                }
            }
            let errors = [&selection.errors[..], &release.errors].concat();
            let notices = [&selection.notices[..], &release.notices].concat();
            judge.finish(errors, notices, release.counts)
        })
    }

    fn evaluate<'a>(
        &self,
        set: &'a Set,
        objects: &'a ObjectSet<'a>,
        selection: &'a Selection,
        rules: &[EnabledRule],
    ) -> (Matcher<'a>, Evaluation) {
        let mut matcher = Matcher::new(set.name.as_deref(), objects);
        if objects.is_enforced() {
            matcher = matcher.for_enforced_rules(&selection.trusted_sets);
        }
        let evaluation = self.sandbox.evaluate(&selection.modules, rules, objects, &matcher);
        (matcher, evaluation)
    }

    /// Runs `work` on the engine's threads, so that parallel work in it needs no others.
    pub fn on_its_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.sandbox.threads().install(work)
    }
}
