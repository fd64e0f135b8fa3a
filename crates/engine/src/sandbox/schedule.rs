//! Runs all modules on one set, in parallel.

use std::cmp::Reverse;

use anyhow::Result;
use plimsoll_release::ObjectSet;
use rayon::prelude::*;

use super::blame::blame;
use super::compilers::Tier;
use super::interface::Linked;
use super::job::{CallResult, Job};
use super::loader::Loader;
use super::module::Module;
use crate::description::Scope;
use crate::evaluation::Evaluation;
use crate::matching::Matcher;
use crate::rule::EnabledRule;

/// Optimizing a byte of a module takes about as long as it saves on this many bytes of input.
const INPUT_PER_OPTIMIZED_BYTE: usize = 200;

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
    matcher: &Matcher,
    batch_bytes: usize,
) -> Evaluation {
    let mut jobs: Vec<_> = modules.par_iter().map(|it| Job::all(it, rules, set)).collect();
    let has_read_an_object = jobs.iter().flatten().any(|job| !job.entries.is_empty());
    jobs.iter_mut().flatten().for_each(|job| job.narrow(matcher));
    let prepared: Vec<_> =
        jobs.into_par_iter().with_max_len(1).map(|it| prepare(loader, it)).collect();
    let mut evaluation = Evaluation { has_read_an_object, ..Evaluation::default() };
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
        jobs[job].wants(batch).then(|| (job, batch, entries, call()))
    };
    // A bridge starts the tasks in their order, so that the long ones do not come last.
    let mut results: Vec<_> =
        plan(&jobs, batch_bytes).into_iter().par_bridge().filter_map(run).collect();
    results.sort_by_key(|(job, batch, ..)| (*job, *batch));

    let mut by_job: Vec<_> = jobs.iter().map(|_| Vec::new()).collect();
    results.into_iter().for_each(|(job, _, entries, result)| by_job[job].push((entries, result)));
    for ((job, code), results) in jobs.iter().zip(codes).zip(by_job) {
        gather(&mut evaluation, job, results, |entries, failed| {
            blame(job, code, &loader.limits, entries, failed)
        });
    }
    evaluation
}

/// A module's jobs, each with the code that suits the size of its input.
fn prepare<'a>(loader: &Loader, mut jobs: Vec<Job<'a>>) -> Result<Vec<(Job<'a>, &'a Linked)>> {
    jobs.retain(|job| !job.entries.is_empty());
    let input_size: usize = jobs.iter().map(|job| job.input_size).sum();
    let pays =
        |job: &Job| input_size / INPUT_PER_OPTIMIZED_BYTE >= job.module.code.binary.bytes.len();
    let tier = if jobs.first().is_some_and(pays) { Tier::Optimized } else { Tier::Quick };
    jobs.into_iter()
        .map(|job| loader.linked(&job.module.code, tier).map(|code| (job, code)))
        .collect()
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
fn gather(
    evaluation: &mut Evaluation,
    job: &Job,
    results: Vec<(&[usize], CallResult)>,
    blame: impl Fn(&[usize], &CallResult) -> String,
) {
    let name = &job.module.description.name;
    let fuel: u64 = results.iter().map(|(_, result)| result.fuel).sum();
    let mut answers = Vec::new();
    for (entries, result) in results {
        evaluation.logs.extend(result.log.iter().map(|line| format!("{name}: {line}")));
        if let Err(cause) = &result.answer {
            let mut problem = job.module.failure(cause);
            // The SDK says itself where a rule panicked.
            let is_named = |rule: &&EnabledRule| {
                problem.message.contains(&format!("rule `{}` panicked", rule.id))
            };
            if !job.rules.iter().any(is_named) {
                problem.message += &format!(" ({})", blame(entries, &result));
            }
            return evaluation.errors.push(problem);
        }
        answers.extend(result.answer);
    }
    let input = if job.scope == Scope::Set { "the whole set" } else { "single objects" };
    evaluation.logs.push(format!("{name} used {fuel} fuel on {input}"));
    for answer in answers {
        evaluation.lacks.namespaces.extend(answer.lacks.namespaces);
        evaluation.lacks.kinds.extend(answer.lacks.kinds);
        evaluation.unvalidated.extend(answer.unvalidated_objects);
        evaluation.unevaluated.extend(answer.unevaluated);
        evaluation.findings.extend(answer.findings);
        evaluation.unverified.extend(answer.unverified);
        evaluation.unverified_references += answer.unverified_references as usize;
    }
}
