//! Fetches charts, Git repositories and OCI artifacts with the user's own tools and logins.

mod address;
mod artifact;
mod attempts;
mod cache;
mod chart;
mod git;
pub mod versions;

use std::collections::HashMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

pub use address::{host, repository_name, same_repository, without_login};
pub use artifact::ArtifactReference;
pub use attempts::sounds_unreachable;
use attempts::{Attempts, Hosts};
use cache::Cache;
pub use chart::ChartReference;
pub use git::{GitReference, PROTOCOLS as GIT_PROTOCOLS, Revision, remotes};

use super::unevaluated::Obstacle;

type Fetched = Result<PathBuf, Obstacle>;

/// What one run has fetched. Each source is fetched once, however many renders ask for it at once.
#[derive(Default)]
pub struct Fetches {
    hosts: Hosts,
    cache: OnceLock<Result<Cache, Obstacle>>,
    results: Mutex<HashMap<String, Arc<OnceLock<Fetched>>>>,
}

impl Fetches {
    /// `progress` is told of each request.
    pub fn new(progress: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { hosts: Hosts::new(Box::new(progress)), ..Self::default() }
    }
}

/// The way to remote sources, and what may be done with it.
#[derive(Clone, Default)]
pub struct Remote {
    /// Leave remote sources out, cached or not.
    pub skips: bool,
    /// Use only the cache.
    pub offline: bool,
    pub plain_http: bool,
    /// For each run of a tool.
    pub timeout: Duration,
    pub fetches: Arc<Fetches>,
}

/// Only what bears on the result of a render.
impl fmt::Debug for Remote {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.skips, self.offline).fmt(formatter)
    }
}

impl Remote {
    /// The folder of a chart from a Helm or OCI repository.
    pub fn chart(&self, chart: &ChartReference) -> Fetched {
        let pull = |cache: &Cache| chart.pull(cache, self.plain_http, &self.attempts());
        self.fetch(&chart.key(), &chart.repository, chart.is_exact(), pull)
    }

    /// The files of a revision of another Git repository.
    pub fn git(&self, git: &GitReference) -> Fetched {
        self.fetch(&git.key(), &git.url, git.is_exact(), |cache| git.fetch(cache, &self.attempts()))
    }

    pub fn artifact(&self, artifact: &ArtifactReference) -> Fetched {
        let pull = |cache: &Cache| artifact.pull(cache, self.plain_http, &self.attempts());
        self.fetch(&artifact.key(), &artifact.url, artifact.is_exact(), pull)
    }

    /// The files of a tag or commit of the repository in `checkout`, if it has that revision.
    pub fn own_revision(&self, checkout: &Path, revision: &Revision) -> Option<Fetched> {
        let attempts = self.attempts();
        let commit = git::find_commit(checkout, revision, &attempts)?;
        Some(self.once(&commit, |cache| git::extract(checkout, &commit, cache, &attempts)))
    }

    /// Whether no tool may make a request.
    pub fn forbids_network(&self) -> bool {
        self.offline || self.skips
    }

    /// Why something at `url` cannot be had, where only the network has it.
    pub fn refusal(&self, url: &str) -> Option<Obstacle> {
        let forbidden = || {
            let place = Some(host(url)).filter(|host| !host.is_empty()).unwrap_or(url);
            let cause = format!("--offline forbids fetching from {place} what is not in the cache");
            Obstacle::new(cause, "run without --offline")
        };
        self.skips.then_some(Obstacle::Skipped).or_else(|| self.offline.then(forbidden))
    }

    fn attempts(&self) -> Attempts<'_> {
        Attempts { hosts: &self.fetches.hosts, timeout: self.timeout }
    }

    fn fetch(
        &self,
        key: &str,
        url: &str,
        is_exact: bool,
        fetch: impl FnOnce(&Cache) -> Fetched,
    ) -> Fetched {
        if self.skips {
            return Err(Obstacle::Skipped);
        }
        self.once(key, |cache| match (cache.recall(key), self.refusal(url)) {
            (Some(folder), _) if is_exact || self.offline => Ok(folder),
            (_, Some(refusal)) => Err(refusal),
            _ => fetch(cache).inspect(|folder| cache.remember(key, folder)),
        })
    }

    /// `fetch` must not use the thread pool, whose other work may be waiting for this very result.
    fn once(&self, key: &str, fetch: impl FnOnce(&Cache) -> Fetched) -> Fetched {
        let Fetches { cache, results, .. } = &*self.fetches;
        let slot = results.lock().expect("no holder panics").entry(key.into()).or_default().clone();
        let open = || cache.get_or_init(Cache::open).as_ref().map_err(Clone::clone);
        slot.get_or_init(|| fetch(open()?)).clone()
    }
}
