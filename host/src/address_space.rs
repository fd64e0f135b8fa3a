//! Fits the process into a cap on its address space, as `ulimit -v` sets one.
//!
//! mimalloc reserves 1 GiB at a time, and glibc 64 MiB for each thread. Both read their settings
//! from the environment before `main`, so under a cap the process starts again with smaller ones.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, getrlimit};

/// A thread's stack, its share of the heap, and the memory of the module that it runs.
const BYTES_PER_THREAD: u64 = 192 << 20;

/// Returns at once if there is no cap, or if the settings are already in force.
pub fn restart_if_capped() {
    let Some(cap) = getrlimit(Resource::As).current else { return };
    let asked = env::var("RAYON_NUM_THREADS").ok().and_then(|it| it.parse::<u64>().ok());
    let cores = || std::thread::available_parallelism().map_or(1, |it| it.get() as u64);
    let threads = asked.filter(|it| *it > 0).unwrap_or_else(cores).min(cap / BYTES_PER_THREAD);
    let settings = [
        ("MALLOC_ARENA_MAX", "1".into()),
        ("MIMALLOC_ARENA_RESERVE", "32MiB".into()),
        ("RAYON_NUM_THREADS", threads.max(1).to_string()),
    ];
    if settings.iter().any(|(name, value)| env::var(name).as_ref() != Ok(value))
        && let Ok(program) = env::current_exe()
    {
        // If this fails, the run goes on as it is, and may still fit.
        _ = Command::new(program).args(env::args_os().skip(1)).envs(settings).exec();
    }
}
