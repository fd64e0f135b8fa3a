//! Evaluate: loads, caches, limits and schedules modules. The only user of wasmtime.

mod attached;
mod blame;
mod call;
mod code_cache;
mod compilers;
mod guest;
mod interface;
mod job;
mod loader;
mod lowering;
mod module;
mod precompiled;
mod schedule;
mod validation;

use std::path::PathBuf;

use anyhow::{Context, Result};
use loader::Loader;
pub use module::{Binary, Module};
use plimsoll_manifests::Problem;
use plimsoll_release::ObjectSet;
pub use precompiled::{PageAligned, Precompiled, precompile};
use rayon::prelude::*;

use crate::config::ModuleLimits;
use crate::evaluation::Evaluation;
use crate::matching::Matcher;
use crate::rule::EnabledRule;

/// What the host's own frames may take, beside a module's stack.
const HOST_STACK: usize = 8 << 20;

/// Small enough to stay in the processor's cache while each rule reads it, and large enough to be
/// worth a fresh instance.
const BATCH_BYTES: usize = 2 << 20;

pub struct Sandbox {
    loader: Loader,
    /// Modules run only here, where a thread's stack is known to exceed theirs.
    threads: rayon::ThreadPool,
}

impl Sandbox {
    pub fn new(limits: ModuleLimits, cache: Option<PathBuf>) -> Result<Self> {
        let threads = rayon::ThreadPoolBuilder::new()
            .stack_size(limits.stack.bytes().saturating_add(HOST_STACK))
            .build()
            .context("cannot start threads; lower `module-stack` or set RAYON_NUM_THREADS")?;
        Ok(Self { loader: Loader::new(limits, cache, threads.current_num_threads()), threads })
    }

    pub fn threads(&self) -> &rayon::ThreadPool {
        &self.threads
    }

    pub fn load(&self, binaries: Vec<Binary>) -> Vec<Result<Module, Problem>> {
        let binaries = binaries.into_par_iter().with_max_len(1);
        self.threads.install(|| binaries.map(|binary| self.loader.load(binary)).collect())
    }

    pub fn attach_description(&self, module: &Module) -> Result<Vec<u8>> {
        self.threads.install(|| self.loader.attach_description(module))
    }

    /// The JSON pointer of a setting that the rule refuses, and why.
    pub fn settings_mistake(
        &self,
        module: &Module,
        rule: &EnabledRule,
    ) -> Option<(String, String)> {
        let ask =
            || self.threads.install(|| validation::settings_mistake(&self.loader, module, rule));
        rule.rule.validates_settings.then(ask).flatten()
    }

    pub fn evaluate(
        &self,
        modules: &[&Module],
        rules: &[EnabledRule],
        set: &ObjectSet,
        matcher: &Matcher,
    ) -> Evaluation {
        self.evaluate_in_batches(modules, rules, set, matcher, BATCH_BYTES)
    }

    pub fn evaluate_in_batches(
        &self,
        modules: &[&Module],
        rules: &[EnabledRule],
        set: &ObjectSet,
        matcher: &Matcher,
        batch_bytes: usize,
    ) -> Evaluation {
        self.threads
            .install(|| schedule::evaluate(&self.loader, modules, rules, set, matcher, batch_bytes))
    }
}
