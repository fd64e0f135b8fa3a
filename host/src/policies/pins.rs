//! Which digest each registry source stands for, and when the lock file changes.

use anyhow::{Result, bail, ensure};
use plimsoll_manifests::Problem;

use super::request::{PolicyRequest, Trust};
use super::source::{Address, Source};
use crate::bundle::{self, Bundle, Digest, Key, Lock, Pins, Reference};
use crate::config::Config;

pub struct Pinning<'a> {
    request: &'a PolicyRequest,
    lock: Option<Lock>,
    /// What the lock file is to hold after this run.
    pins: Pins,
}

impl<'a> Pinning<'a> {
    /// With `--locked`, fails unless the lock file has just the pins that `sources` need.
    pub fn start(sources: &[Source], request: &'a PolicyRequest, config: &Config) -> Result<Self> {
        let configured: Vec<_> = sources.iter().filter_map(Source::pinned).collect();
        let needs_lock = config.path.is_some() && (request.locked || !configured.is_empty());
        let lock = (needs_lock && request.trust != Trust::Nothing).then(|| Lock::read(config));
        let lock = lock.transpose()?;
        let still_holds = |reference: &&Reference| {
            let source = reference.to_string();
            let digest = lock.as_ref()?.pins.get(&source)?.clone();
            reference.digest.as_ref().is_none_or(|it| *it == digest).then_some((source, digest))
        };
        let pinning =
            Self { request, pins: configured.iter().filter_map(still_holds).collect(), lock };
        if request.locked {
            pinning.require_current(sources)?;
        }
        Ok(pinning)
    }

    fn require_current(&self, sources: &[Source]) -> Result<()> {
        const REMEDY: &str = "run `plimsoll update`, and commit the lock file";
        for source in sources {
            let Address::Registry(reference) = &source.address else { continue };
            let Some(Lock { path, .. }) = self.lock.as_ref().filter(|_| source.entry.is_some())
            else {
                ensure!(
                    reference.digest.is_some(),
                    "--locked: no lock file can pin {reference}; name it by its digest"
                );
                continue;
            };
            let file = path.display();
            ensure!(path.exists(), "--locked: {file} is missing; {REMEDY}");
            ensure!(
                self.pins.contains_key(&reference.to_string()),
                "--locked: {file} is outdated: it does not pin {reference}; {REMEDY}"
            );
        }
        if let Some(Lock { path, pins, .. }) = &self.lock
            && let Some(source) = pins.keys().find(|source| !self.pins.contains_key(*source))
        {
            let file = path.display();
            bail!("--locked: {file} is outdated: {source} is no longer configured; {REMEDY}");
        }
        Ok(())
    }

    /// Pins a configured bundle once it has proved usable.
    pub fn obtain(
        &mut self,
        reference: &Reference,
        source: &Source,
        keys: &[Key],
    ) -> Result<Bundle> {
        let PolicyRequest { network, trust, .. } = self.request;
        let name = reference.to_string();
        let pin = self.pins.get(&name).cloned().or_else(|| {
            let may_recall = network.offline && *trust == Trust::LockOrCache;
            may_recall.then(|| bundle::last_seen(reference)).flatten()
        });
        let bundle = bundle::obtain(reference, pin.as_ref(), keys, *network)?;
        if source.entry.is_some() {
            self.pins.insert(name, bundle.digest().clone());
        }
        Ok(bundle)
    }

    /// Saves the lock file, and says what changed. A checkout that is read-only can still be checked.
    pub fn finish(self) -> Vec<Problem> {
        let Some(lock) = self.lock else { return Vec::new() };
        if let Err(error) = lock.save(&self.pins) {
            return vec![Problem::new(format!("the bundles are not pinned: {error:#}"))];
        }
        let new =
            self.pins.iter().filter(|(source, digest)| lock.pins.get(*source) != Some(digest));
        let notice = |(source, digest)| {
            Problem::new(format!("{source} is now pinned to {digest}; commit this file"))
                .in_file(lock.path.display().to_string())
        };
        new.map(notice).collect()
    }
}

/// A source, and its digest before and after an update.
pub struct Update {
    pub source: String,
    pub old: Option<Digest>,
    pub new: Digest,
}

/// Pins every configured tag to what it names now. If one bundle is refused, no pin changes.
pub fn update(request: &PolicyRequest, config: &Config) -> Result<Vec<Update>> {
    let lock = Lock::read(config)?;
    let mut pins = Pins::new();
    for source in Source::all(request, config)? {
        let Some(reference) = source.pinned() else { continue };
        let bundle = (source.keys())
            .and_then(|keys| bundle::refresh(reference, &keys, request.network.plain_http))
            .map_err(|error| source.failure(&error, config))?;
        pins.insert(reference.to_string(), bundle.digest().clone());
    }
    lock.save(&pins)?;
    let update = |(source, new)| Update { old: lock.pins.get(&source).cloned(), source, new };
    Ok(pins.into_iter().map(update).collect())
}
