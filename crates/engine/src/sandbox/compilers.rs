//! The two compilers, and how each is set up.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Result, anyhow};
use rayon::{ThreadPool, ThreadPoolBuilder};
use wasmtime::component::Component;
use wasmtime::{Config, Enabled, Engine, PoolingAllocationConfig, Strategy};

use super::{guest, precompiled};
use crate::config::ModuleLimits;

/// How often a running module is asked to look at the clock.
pub const TICK: Duration = Duration::from_millis(50);

/// Winch compiles several times sooner, and Cranelift's code runs about twice as fast.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Tier {
    Quick,
    Optimized,
}

impl Tier {
    /// This tier, then the other. Winch lacks some instructions and processors.
    pub fn and_other(self) -> [Self; 2] {
        match self {
            Self::Quick => [self, Self::Optimized],
            Self::Optimized => [self, Self::Quick],
        }
    }
}

pub struct Compilers {
    stack: usize,
    threads: usize,
    runtimes: [OnceLock<Result<Engine, String>>; 2],
    for_precompiled: OnceLock<Option<Engine>>,
    /// Started when something has to be compiled.
    compile_threads: OnceLock<Result<ThreadPool, String>>,
}

impl Compilers {
    pub fn new(limits: &ModuleLimits, threads: usize) -> Self {
        let stack = limits.stack.bytes();
        let (runtimes, for_precompiled, compile_threads) = Default::default();
        Self { stack, threads, runtimes, for_precompiled, compile_threads }
    }

    pub fn runtime(&self, tier: Tier) -> Result<&Engine> {
        let start = || {
            let engine = self.start(self.config(tier)).map_err(|error| format!("{error:#}"))?;
            start_clock(&engine).map(|()| engine).map_err(|error| error.to_string())
        };
        let engine = self.runtimes[tier as usize].get_or_init(start).as_ref();
        engine.map_err(|error| anyhow!("cannot start the sandbox: {error}"))
    }

    pub fn for_precompiled(&self) -> Option<&Engine> {
        let engine = self.for_precompiled.get_or_init(|| {
            let mut config = self.config(Tier::Optimized);
            precompiled::run_in_place(precompiled::without_clock(&mut config));
            self.start(config).ok()
        });
        engine.as_ref()
    }

    /// Blocks the calling thread. A thread of a pool that waited in rayon's way would take other
    /// tasks meanwhile, and one that needs this same module would then wait for ever.
    pub fn compile(&self, runtime: &Engine, bytes: &[u8]) -> Result<Component> {
        let start = || ThreadPoolBuilder::new().build().map_err(|error| error.to_string());
        let threads = self.compile_threads.get_or_init(start).as_ref();
        let threads = threads.map_err(|error| anyhow!("cannot start threads: {error}"))?;

        let (runtime, bytes) = (runtime.clone(), bytes.to_vec());
        let (done, compiled) = std::sync::mpsc::channel();
        threads.spawn(move || _ = done.send(Component::from_binary(&runtime, &bytes)));
        (compiled.recv()?)
            .map_err(|error| anyhow!("it is not a valid WebAssembly component: {error:#}"))
    }

    fn config(&self, tier: Tier) -> Config {
        let mut config = common_config(match tier {
            Tier::Quick => Strategy::Winch,
            Tier::Optimized => Strategy::Cranelift,
        });
        config.max_wasm_stack(self.stack).async_stack_size(self.stack.saturating_mul(2));
        if address_space_is_capped() {
            // Bounds are then checked by instructions, not by gigabytes of unmapped pages.
            config.memory_reservation(0).memory_guard_size(64 << 10);
            config.memory_reservation_for_growth(16 << 20);
        }
        config
    }

    /// A pool needs more address space than a cap, or some kernels, allow.
    fn start(&self, config: Config) -> wasmtime::Result<Engine> {
        if !address_space_is_capped()
            && let Ok(pooled) = Engine::new(config.clone().allocation_strategy(self.pool()))
        {
            return Ok(pooled);
        }
        Engine::new(&config)
    }

    /// Wiping a batch's memory for the next is cheaper than mapping it anew. With a scan, only
    /// the pages that it used are wiped.
    fn pool(&self) -> PoolingAllocationConfig {
        let for_all_threads = |each: usize| (each * self.threads) as u32;
        let mut pool = PoolingAllocationConfig::new();
        pool.total_component_instances(for_all_threads(1))
            .total_core_instances(for_all_threads(guest::MOST_INSTANCES))
            .total_memories(for_all_threads(guest::MOST_MEMORIES))
            .total_tables(for_all_threads(guest::MOST_TABLES))
            .table_elements(guest::MOST_TABLE_ELEMENTS)
            .max_unused_warm_slots(0)
            .pagemap_scan(Enabled::Auto)
            .linear_memory_keep_resident(8 << 20)
            .table_keep_resident(64 << 10);
        pool
    }
}

/// What decides the code that a module is compiled to.
pub fn common_config(strategy: Strategy) -> Config {
    let mut config = Config::new();
    config.strategy(strategy).consume_fuel(true).epoch_interruption(true);
    config.wasm_memory64(false).relaxed_simd_deterministic(true);
    // No message shows a module's frames, and these tables are a third of its compiled size.
    config.wasm_backtrace_max_frames(None).generate_address_map(false);
    config.native_unwind_info(cfg!(windows));
    config
}

fn start_clock(engine: &Engine) -> std::io::Result<()> {
    let engine = engine.weak();
    let tick = move || {
        loop {
            std::thread::sleep(TICK);
            let Some(engine) = engine.upgrade() else { return };
            engine.increment_epoch();
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(tick).map(drop)
}

#[cfg(unix)]
fn address_space_is_capped() -> bool {
    rustix::process::getrlimit(rustix::process::Resource::As).current.is_some()
}

#[cfg(not(unix))]
fn address_space_is_capped() -> bool {
    false
}
