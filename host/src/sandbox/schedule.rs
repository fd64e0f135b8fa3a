//! Runs all modules on one set, in parallel.

use std::cmp::Reverse;

use anyhow::Result;
use plimsoll_release::ObjectSet;
use rayon::prelude::*;

use super::engine::Tier;
use super::interface::Linked;
use super::job::{Answer, Job, Outcome};
use super::{Evaluation, Module, Sandbox, Scope};
use crate::selection::EnabledRule;

/// Small enough to stay in the cache while each rule reads it, and large enough to be worth a fresh
/// instance.
const BATCH_BYTES: usize = 2 << 20;
/// With less input than this, even a later run with the code cached gains little from optimizing.
const OPTIMIZE_FROM_BYTES: usize = 4 << 20;

/// One call of a module.
struct Task<'a> {
    job: usize,
    batch: usize,
    entries: &'a [usize],
}

impl Sandbox {
    pub fn evaluate(
        &self,
        modules: &[&Module],
        rules: &[EnabledRule],
        set: &ObjectSet,
    ) -> Evaluation {
        self.evaluate_in_batches(modules, rules, set, BATCH_BYTES)
    }

    pub(super) fn evaluate_in_batches(
        &self,
        modules: &[&Module],
        rules: &[EnabledRule],
        set: &ObjectSet,
        batch_bytes: usize,
    ) -> Evaluation {
        self.threads.install(|| {
            let prepared: Vec<_> =
                modules.par_iter().with_max_len(1).map(|it| self.prepare(it, rules, set)).collect();
            let (mut evaluation, mut jobs, mut codes) =
                (Evaluation::default(), Vec::new(), Vec::new());
            for (module, prepared) in modules.iter().zip(prepared) {
                match prepared {
                    Ok(prepared) => {
                        for (job, code) in prepared {
                            jobs.push(job);
                            codes.push(code);
                        }
                    }
                    Err(cause) => evaluation.errors.push(module.failure(&cause)),
                }
            }

            let run = |Task { job, batch, entries }| {
                let call = || jobs[job].run(codes[job], &self.limits, batch, entries);
                jobs[job].wants(batch).then(|| (job, batch, call()))
            };
            // A bridge starts the tasks in their order, so that the long ones do not come last.
            let mut outcomes: Vec<_> =
                plan(&jobs, batch_bytes).into_iter().par_bridge().filter_map(run).collect();
            outcomes.sort_by_key(|(job, batch, _)| (*job, *batch));

            let mut by_job: Vec<_> = jobs.iter().map(|_| Vec::new()).collect();
            outcomes.into_iter().for_each(|(job, _, outcome)| by_job[job].push(outcome));
            for (job, outcomes) in jobs.iter().zip(by_job) {
                gather(&mut evaluation, job, outcomes);
            }
            evaluation
        })
    }

    fn prepare<'a>(
        &self,
        module: &'a Module,
        rules: &'a [EnabledRule],
        set: &'a ObjectSet<'a>,
    ) -> Result<Vec<(Job<'a>, &'a Linked)>> {
        let jobs = [Scope::Set, Scope::Object].map(|scope| Job::new(module, scope, rules, set));
        let input_size: usize = jobs.iter().flatten().map(|job| job.input_size).sum();
        let tier = if input_size < OPTIMIZE_FROM_BYTES { Tier::Quick } else { Tier::Optimized };
        jobs.into_iter().flatten().map(|job| Ok((job, self.code(module, tier)?))).collect()
    }
}

/// Whole-set jobs, the largest first, then the batches of per-object jobs.
fn plan<'a>(jobs: &'a [Job], batch_bytes: usize) -> Vec<Task<'a>> {
    let mut order: Vec<_> = jobs.iter().enumerate().collect();
    order.sort_by_key(|(_, job)| (job.scope == Scope::Object, Reverse(job.input_size)));
    let tasks = order.into_iter().flat_map(|(job, Job { scope, entries, input_size, .. })| {
        let count = if *scope == Scope::Set { 1 } else { input_size.div_ceil(batch_bytes) };
        let batches = entries.chunks(entries.len().div_ceil(count));
        batches.enumerate().map(move |(batch, entries)| Task { job, batch, entries })
    });
    tasks.collect()
}

/// A job that failed gives no findings: which batches had run would depend on the threads.
fn gather(evaluation: &mut Evaluation, job: &Job, outcomes: Vec<Outcome>) {
    let name = &job.module.description.name;
    let fuel: u64 = outcomes.iter().map(|outcome| outcome.fuel).sum();
    let mut answers = Vec::new();
    for Outcome { answer, log, .. } in outcomes {
        evaluation.logs.extend(log.into_iter().map(|line| format!("{name}: {line}")));
        match answer {
            Ok(answer) => answers.push(answer),
            Err(cause) => return evaluation.errors.push(job.module.failure(&cause)),
        }
    }
    let input = if job.scope == Scope::Set { "the whole set" } else { "single objects" };
    evaluation.logs.push(format!("{name} used {fuel} fuel on {input}"));
    for Answer { findings, unverified_references } in answers {
        evaluation.findings.extend(findings);
        evaluation.unverified_references += unverified_references as usize;
    }
}
