//! Runs renders in parallel, in rounds, since one round can name further things to render.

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
    while !jobs.is_empty() && reader.exceeded_limit().is_none() {
        let run = |job: Job<Purpose>| {
            let contents = run(&*job.renderer, &job.options, reader);
            (job, contents)
        };
        jobs = next_round(jobs.into_par_iter().with_max_len(1).map(run).collect());
    }
}

/// One render, by way of the reader's gate if it has one.
pub fn run(renderer: &dyn Renderer, options: &RenderOptions, reader: &Reader) -> Contents {
    let render = || match reader.exceeded_limit() {
        Some(_) => Contents::default(),
        None => renderer.render(options, reader),
    };
    match &reader.gate {
        Some(gate) => gate.pass(renderer.folder(), renderer.recipe(options), render),
        None => render(),
    }
}
