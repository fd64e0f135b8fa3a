//! Runs all modules on one set, in parallel.

use std::cmp::Reverse;

use anyhow::Result;
use plimsoll_release::ObjectSet;
use rayon::prelude::*;

use super::compilers::Tier;
use super::interface::Linked;
use super::job::{Answer, CallResult, Job};
use super::loader::Loader;
use super::module::Module;
use crate::description::Scope;
use crate::evaluation::Evaluation;
use crate::rule::EnabledRule;

/// With less input than this, even a later run with the code cached gains little from optimizing.
const OPTIMIZE_FROM_BYTES: usize = 4 << 20;

/// One call of a module.
struct Task<'a> {
    job: usize,
    batch: usize,
    entries: &'a [usize],
}

pub fn evaluate(
    loader: &Loader,
    modules: &[&Module],
    rules: &[EnabledRule],
    set: &ObjectSet,
    batch_bytes: usize,
) -> Evaluation {
    let prepared: Vec<_> =
        modules.par_iter().with_max_len(1).map(|it| prepare(loader, it, rules, set)).collect();
    let mut evaluation = Evaluation::default();
    let mut ready = Vec::new();
    for (module, prepared) in modules.iter().zip(prepared) {
        match prepared {
            Ok(prepared) => ready.extend(prepared),
            Err(cause) => evaluation.errors.push(module.failure(&cause)),
        }
    }
    let (jobs, codes): (Vec<_>, Vec<_>) = ready.into_iter().unzip();

    let run = |Task { job, batch, entries }| {
        let call = || jobs[job].run(codes[job], &loader.limits, batch, entries);
        jobs[job].wants(batch).then(|| (job, batch, call()))
    };
    // A bridge starts the tasks in their order, so that the long ones do not come last.
    let mut results: Vec<_> =
        plan(&jobs, batch_bytes).into_iter().par_bridge().filter_map(run).collect();
    results.sort_by_key(|(job, batch, _)| (*job, *batch));

    let mut by_job: Vec<_> = jobs.iter().map(|_| Vec::new()).collect();
    results.into_iter().for_each(|(job, _, result)| by_job[job].push(result));
    for (job, results) in jobs.iter().zip(by_job) {
        gather(&mut evaluation, job, results);
    }
    evaluation
}

/// A module's jobs, each with the code that suits the size of its input.
fn prepare<'a>(
    loader: &Loader,
    module: &'a Module,
    rules: &'a [EnabledRule],
    set: &'a ObjectSet<'a>,
) -> Result<Vec<(Job<'a>, &'a Linked)>> {
    let jobs = [Scope::Set, Scope::Object].map(|scope| Job::new(module, scope, rules, set));
    let input_size: usize = jobs.iter().flatten().map(|job| job.input_size).sum();
    let tier = if input_size < OPTIMIZE_FROM_BYTES { Tier::Quick } else { Tier::Optimized };
    jobs.into_iter().flatten().map(|job| Ok((job, loader.linked(&module.code, tier)?))).collect()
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
fn gather(evaluation: &mut Evaluation, job: &Job, results: Vec<CallResult>) {
    let name = &job.module.description.name;
    let fuel: u64 = results.iter().map(|result| result.fuel).sum();
    let mut answers = Vec::new();
    for CallResult { answer, log, .. } in results {
        evaluation.logs.extend(log.into_iter().map(|line| format!("{name}: {line}")));
        match answer {
            Ok(answer) => answers.push(answer),
            Err(cause) => return evaluation.errors.push(job.module.failure(&cause)),
        }
    }
    let input = if job.scope == Scope::Set { "the whole set" } else { "single objects" };
    evaluation.logs.push(format!("{name} used {fuel} fuel on {input}"));
    for Answer { findings, unverified_references, unverified, unvalidated_objects } in answers {
        evaluation.unvalidated.extend(unvalidated_objects);
        evaluation.findings.extend(findings);
        evaluation.unverified.extend(unverified);
        evaluation.unverified_references += unverified_references as usize;
    }
}
