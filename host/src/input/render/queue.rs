//! Runs renders in parallel, in rounds, since one round can name further things to render.

use std::collections::HashMap;

use rayon::prelude::*;

use super::options::RenderOptions;
use super::renderer::Renderer;
use crate::input::contents::Contents;
use crate::input::reader::Reader;

/// `purpose` is for the caller, to tell what the result belongs to.
pub struct Job<Purpose> {
    pub renderer: Box<dyn Renderer>,
    pub options: RenderOptions,
    pub purpose: Purpose,
}

/// Hands each round's results to `next_round`, in the order of their jobs, until it gives no more.
pub fn drain<Purpose: Send + Sync>(
    mut jobs: Vec<Job<Purpose>>,
    reader: &Reader,
    mut next_round: impl FnMut(Vec<(Job<Purpose>, Contents)>) -> Vec<Job<Purpose>>,
) {
    let mut dependencies = HashMap::new();
    while !jobs.is_empty() && reader.exceeded_limit().is_none() {
        for Job { renderer, options, .. } in &jobs {
            if options.build_dependencies {
                let built = dependencies.entry(renderer.folder().real.clone());
                built.or_insert_with(|| renderer.build_dependencies(options, reader));
            }
        }
        let run = |job: Job<Purpose>| {
            let contents = match dependencies.get(&job.renderer.folder().real) {
                Some(Err(error)) => Contents::failed(error.clone()),
                _ if reader.exceeded_limit().is_some() => Contents::default(),
                _ => job.renderer.render(&job.options, reader),
            };
            (job, contents)
        };
        jobs = next_round(jobs.into_par_iter().with_max_len(1).map(run).collect());
    }
}
