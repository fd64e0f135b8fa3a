//! Evaluate: loads, caches, limits and schedules modules. The only user of wasmtime.

mod argument;
mod call;
mod code_cache;
mod description;
mod engine;
mod evaluation;
mod guest;
mod interface;
mod job;
mod module;
mod schedule;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};

use crate::config::Limits;
use code_cache::CodeCache;
pub use description::{Description, InputForm, RuleDescription, Scope};
use engine::Engines;
pub use evaluation::{Evaluation, RawFinding, RawRelated};
pub use module::{Binary, Module};

/// What the host's own frames may take, beside a module's stack.
const HOST_STACK: usize = 8 << 20;

pub struct Sandbox {
    limits: Limits,
    engines: Engines,
    cache: CodeCache,
    /// Modules run only here, where a thread's stack is known to exceed theirs.
    threads: rayon::ThreadPool,
}

impl Sandbox {
    pub fn new(limits: &Limits) -> Result<Self> {
        let threads = rayon::ThreadPoolBuilder::new()
            .stack_size(limits.module_stack.bytes().saturating_add(HOST_STACK))
            .build()
            .context("cannot start threads; lower `module-stack` or set RAYON_NUM_THREADS")?;
        Ok(Self {
            limits: limits.clone(),
            engines: Engines::new(limits, threads.current_num_threads()),
            cache: CodeCache::open(),
            threads,
        })
    }

    /// Parallel work inside `work` then needs no second set of threads.
    pub fn on_its_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.threads.install(work)
    }
}

/// For the message about a limit that was reached.
fn remedy(key: &str) -> String {
    format!("to allow more, raise `{key}` under [limits] in plimsoll.toml")
}
